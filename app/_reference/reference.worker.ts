import { expose } from 'comlink';
import { deal } from '../../engine/game/game.ts';
import type { BoardView } from '../../engine/game/view-types.ts';
import {
  type RulesPage,
  type TableRules,
  writeRulesPage,
  writeTableRules,
} from '../../engine/rulebook/page/rules-page.ts';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import { compile } from '../../engine/setup/compile.ts';
import type { Setup } from '../../engine/setup/figures.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import { withMoreBoxes } from './more-boxes.ts';
import { orRefusal, type Refusal } from './or-refusal.ts';
import type { WriterMessages } from './writer-messages.ts';

export type Rewritten = { readonly table: TableRules } | Refusal;

/** `source` may be the text of a sound file. */
function rewrite(source: Scenario | string, setup: Setup, messages: WriterMessages): Rewritten {
  const scenario = typeof source === 'string' ? readScenario(source).scenario : source;
  if (!scenario) throw new TypeError('The text is not a scenario.');
  return orRefusal(messages, () => ({ table: writeTableRules(scenario, setup, withMoreBoxes(messages)) }));
}

/** A table's rules and, for a seed, its board as the players first see it. */
function preview(
  scenario: Scenario,
  setup: Setup,
  seed: string | undefined,
  messages: WriterMessages,
): { readonly table: TableRules; readonly board?: BoardView } | Refusal {
  return orRefusal(messages, () => ({
    table: writeTableRules(scenario, setup, messages),
    board: seed === undefined ? undefined : deal(compile(scenario, setup), seed).view('public').board,
  }));
}

function write(scenario: Scenario, messages: WriterMessages): RulesPage {
  return writeRulesPage(scenario, withMoreBoxes(messages));
}

const api = { check: checkScenario, write, rewrite, preview };

export type ReferenceApi = typeof api;

expose(api);
