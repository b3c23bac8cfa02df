/** A scenario's figures for one table: its layout, settings, options and counts, with every expression worked out. */

import { checkLanguage } from '../../scenario-schema/check/language.ts';
import {
  type CheckedOption,
  checkOptionValues,
  OPTION_VALUE_TYPES,
  rangeOf,
} from '../../scenario-schema/check/options.ts';
import { Scope } from '../../scenario-schema/check/scope.ts';
import type { OptionValue, OptionValues } from '../../scenario-schema/format/basics.ts';
import { defaultSettingsFor, settingsInPlay } from '../../scenario-schema/format/default-settings.ts';
import type { Layout } from '../../scenario-schema/format/layout.ts';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import { EXPANSIONS, type Expansion } from '../../scenario-schema/format/names.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import type { CheckedScenario, Constant } from '../../scenario-schema/language/checked.ts';
import { itemType } from '../../scenario-schema/language/types.ts';
import { type Finding, isError } from '../../scenario-schema/problems/finding.ts';
import { type Meter, RuleFault, STEP_BUDGET } from '../core/fault.ts';
import type { Value } from '../core/tasks.ts';
import { type ConstantWords, constantWords } from '../overlay/constants.ts';
import { compileExpression, type Vocabulary } from '../overlay/evaluate.ts';
import { Names } from '../overlay/names.ts';
import { type RulingInPlay, rulingsInPlay } from './rulings.ts';
import { resolveSettings } from './settings.ts';
import { SetupError, throwIfAny } from './setup-error.ts';

export interface Setup {
  /** The most that the scenario seats, by default. */
  readonly players?: number;
  /** Optional expansions to play with. Required ones are always in play. */
  readonly with?: readonly Expansion[];
  /** Values for overlays' options and for settings, over those of the file. */
  readonly options?: OptionValues;
}

export interface FaceFigures {
  readonly kind: string;
  readonly id: string;
  readonly count: number;
  readonly value: number;
}

export interface Figures {
  readonly scenario: Scenario;
  readonly setup: Setup;
  readonly layout: Layout;
  readonly layoutIndex: number;
  readonly players: number;
  readonly expansions: readonly Expansion[];
  readonly settings: ResolvedSettings;
  /** The value of every overlay's option, keyed `overlay.name`. */
  readonly options: Readonly<OptionValues>;
  readonly faces: readonly FaceFigures[];
  readonly counterStarts: Readonly<Record<string, number>>;
  /** The rules that are in play, as `overlay/rule`. */
  readonly ruleKeys: readonly string[];
  readonly rulings: readonly RulingInPlay[];
  /** What `compile` goes on from. */
  readonly program: CheckedScenario;
  readonly names: Names;
  readonly constants: Vocabulary<Meter>;
}

function expansionsFor({ expansions: offered = {}, refuses = {} }: Scenario, asked: readonly Expansion[]): Expansion[] {
  const refusal = (expansion: Expansion): Finding =>
    Object.hasOwn(refuses, expansion)
      ? { code: 'expansionRefused', path: [], values: { expansion, reason: textIn(refuses[expansion], 'en') } }
      : { code: 'expansionNotOffered', path: [], values: { expansion } };
  throwIfAny(asked.filter((expansion) => !Object.hasOwn(offered, expansion)).map(refusal));
  return EXPANSIONS.filter((expansion) => offered[expansion] === 'required' || asked.includes(expansion));
}

/** Works out constants, and gathers what is wrong with them. */
class Calculator {
  readonly findings: Finding[] = [];
  readonly options: OptionValues = {};
  readonly vocabulary: Vocabulary<Meter>;
  private readonly optionValues = new Map<string, Value>();
  private readonly meter: Meter = { stepsLeft: STEP_BUDGET, runningRule: '' };

  constructor(
    private readonly players: number,
    expansions: readonly Expansion[],
    private readonly names: Names,
  ) {
    const words = constantWords(players, expansions);
    this.vocabulary = {
      name: (type, name) => names.idOf(type, name),
      option: (overlay, name) => this.optionValues.get(`${overlay}.${name}`) as Value,
      global: (name) => words[name as keyof ConstantWords],
      member: (_of, name) => {
        throw new TypeError(`"${name}" needs a game.`);
      },
    };
  }

  evaluate({ expr, path, min, max }: Constant): number | boolean {
    const { players } = this;
    try {
      const value = compileExpression<Meter, number | boolean>(expr, this.vocabulary)(this.meter, []);
      if (typeof value === 'boolean' || (value >= min && value <= max)) return value;
      this.findings.push({ code: 'valueOutOfRange', path, values: { players, value, min, max } });
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error;
      this.findings.push({ code: 'valueFault', path, values: { players, cause: error.cause } });
    }
    return min;
  }

  /** Gives the option's value as people write it. That of an overlay's option is also kept for expressions. */
  setOption({ target, path, value, expr }: CheckedOption): OptionValue {
    const written = expr ? this.evaluate({ expr, path, ...rangeOf(target.option) }) : value;
    const type = OPTION_VALUE_TYPES[target.option.type];
    if (!target.overlay) return written;
    this.options[target.key] = written;
    if (!type) return written;
    const toValue = (item: unknown): number =>
      typeof item === 'string' ? this.names.idOf(itemType(type), item) : (item as number);
    this.optionValues.set(target.key, Array.isArray(written) ? written.map(toValue) : toValue(written));
    return written;
  }
}

function facesOf({ overlays }: CheckedScenario, calculator: Calculator): FaceFigures[] {
  const faces = overlays.flatMap(({ source, faces }) =>
    faces.map(({ kind, id, count, value }): FaceFigures => {
      const [mixName] =
        Object.entries(source.options ?? {}).find(([, option]) => option.type === 'mix' && option.token === kind) ?? [];
      const mix = calculator.options[`${source.id}.${mixName}`] as Record<string, number> | undefined;
      return {
        kind,
        id,
        count: mix?.[id] ?? Number(calculator.evaluate(count)),
        value: Number(calculator.evaluate(value)),
      };
    }),
  );
  const count = faces.reduce((sum, face) => sum + face.count, 0);
  if (count > LIMITS.tokens)
    calculator.findings.push({ code: 'tooManyTokens', path: ['overlays'], values: { count, limit: LIMITS.tokens } });
  return faces;
}

/** The scenario must be one that has been read without an error. Throws a `SetupError`. */
export function figuresOf(scenario: Scenario, setup: Setup = {}): Figures {
  const allowed = playerCountsOf(scenario);
  const { players = Math.max(...allowed) } = setup;
  const layoutIndex = scenario.layouts.findIndex((layout) => layout.players.includes(players));
  if (layoutIndex < 0)
    throw new SetupError([{ code: 'noLayout', path: [], values: { players, allowed: allowed.join(', ') } }]);
  const expansions = expansionsFor(scenario, setup.with ?? []);

  const { program, options, known, findings } = checkLanguage({ ...scenario, examples: [] });
  throwIfAny(findings.filter(isError));
  const requestFaults: Finding[] = [];
  const requested = checkOptionValues(scenario, setup.options, Scope.root(known, requestFaults), []);
  throwIfAny(requestFaults.map((finding) => ({ ...finding, path: [] })));

  const names = new Names(known.lists);
  const calculator = new Calculator(players, expansions, names);
  const chosenSettings = new Map<string, unknown>();
  for (const option of [...options, ...requested.map((each) => ({ ...each, path: [] }))]) {
    const value = calculator.setOption(option);
    if (!option.target.overlay) chosenSettings.set(option.target.key, value);
  }
  const evaluate = (constant: Constant): number | boolean => calculator.evaluate(constant);
  const settings = resolveSettings(
    defaultSettingsFor(expansions),
    program,
    chosenSettings,
    evaluate,
    calculator.findings,
  );
  const faces = facesOf(program, calculator);
  const starts = program.overlays.flatMap(({ counterStarts }) => Object.entries(counterStarts));
  const counterStarts = Object.fromEntries(starts.map(([id, start]) => [id, Number(evaluate(start))]));
  const ruleKeys = program.overlays.flatMap(({ rules }) =>
    rules.filter(({ enabled }) => !enabled || evaluate(enabled)).map(({ key }) => key),
  );
  const rulings = rulingsInPlay(program, ruleKeys, evaluate);
  throwIfAny(calculator.findings);
  return {
    scenario,
    setup,
    layout: scenario.layouts[layoutIndex],
    layoutIndex,
    players,
    expansions,
    settings: settingsInPlay(settings, expansions),
    options: calculator.options,
    faces,
    counterStarts,
    ruleKeys,
    rulings,
    program,
    names,
    constants: calculator.vocabulary,
  };
}
