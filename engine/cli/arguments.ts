/** The options that several commands share, and how their values are read. */
import { type Command, InvalidArgumentError } from 'commander';
import { optionTargetsOf } from '../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../scenario-schema/format/basics.ts';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import { EXPANSIONS, type Expansion } from '../../scenario-schema/format/names.ts';
import type { Option } from '../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { findLanguage, LANGUAGES, type Language } from '../../scenario-schema/wording/languages.ts';
import type { Setup } from '../setup/figures.ts';

export interface JsonFlag {
  readonly json?: boolean;
}

export interface TableFlags extends JsonFlag {
  readonly players?: number;
  readonly with?: readonly Expansion[];
  readonly option?: readonly (readonly [name: string, value: string])[];
  readonly seed: string;
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export const playerCount: (text: string) => number = wholeNumber(LIMITS.minPlayers, LIMITS.maxPlayers);

/** Takes `es-MX` and `ko_KR.UTF-8` too. */
export function language(text: string): Language {
  const found = findLanguage(text.toLowerCase().split(/[-_]/)[0]);
  if (!found) throw new InvalidArgumentError(`The choices are: ${LANGUAGES.join(', ')}.`);
  return found;
}

export function splitList(text: string): string[] {
  return text.trim() === '' ? [] : text.split(',').map((item) => item.trim());
}

/** Reads a comma-separated list of known names. */
export function namesAmong<T extends string>(known: readonly T[], text: string): T[] {
  const names = splitList(text);
  if (names.length > 0 && names.every((name): name is T => known.includes(name as T))) return names;
  throw new InvalidArgumentError(`The choices are: ${known.join(', ')}.`);
}

export function addOption(text: string, earlier: TableFlags['option'] = []): TableFlags['option'] {
  const equals = text.indexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Write it as NAME=VALUE or OVERLAY.NAME=VALUE.');
  return [...earlier, [text.slice(0, equals).trim(), text.slice(equals + 1).trim()]];
}

function addExpansions(text: string, earlier: readonly Expansion[] = []): Expansion[] {
  return [...new Set([...earlier, ...namesAmong(EXPANSIONS, text)])];
}

export function withTableFlags(command: Command): Command {
  return command
    .option('--players <n>', 'how many play (default: the most that the scenario allows)', playerCount)
    .option('--with <expansion>', 'an optional expansion to use; may be repeated', addExpansions)
    .option('--option <[overlay.]name=value>', "an overlay's option, or a setting; may be repeated", addOption)
    .option('--seed <s>', 'what chance is drawn from', '0');
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

/** Only reads the value. Whether it suits its option is judged when the scenario is compiled. */
function readValue(text: string, type: Option['type'] | undefined): OptionValue {
  if (type === 'choice' || type === 'area') return text.replace(/^"(.*)"$/, '$1');
  const value = jsonOrText(text);
  const isList = type === 'areas' || type === 'numbers';
  return (isList && !Array.isArray(value) ? splitList(text).map(jsonOrText) : value) as OptionValue;
}

export function setupOf(scenario: Scenario, flags: TableFlags): Setup {
  const targets = (scenario.overlays ?? []).flatMap(optionTargetsOf);
  const options = (flags.option ?? []).map(([name, text]) => {
    const target = targets.find((each) => each.key === name || each.name === name);
    return [name, readValue(text, target?.option.type)];
  });
  return { players: flags.players, with: flags.with, options: Object.fromEntries(options) };
}
