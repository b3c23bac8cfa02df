import { expose } from 'comlink';
import { type TableRules, writeRulesPage, writeTableRules } from '../../engine/rulebook/page/rules-page.ts';
import { translatorOf } from '../../engine/rulebook/voice.ts';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import type { Setup } from '../../engine/setup/figures.ts';
import { SetupError } from '../../engine/setup/setup-error.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import type { WriterMessages } from './writer-messages.ts';

export type Rewritten = { readonly table: TableRules } | { readonly refusal: string };

/** `source` may be the text of a sound file. */
function rewrite(source: Scenario | string, setup: Setup, messages: WriterMessages): Rewritten {
  const scenario = typeof source === 'string' ? readScenario(source).scenario : source;
  if (!scenario) throw new TypeError('The text is not a scenario.');
  try {
    return { table: writeTableRules(scenario, setup, messages) };
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const t = translatorOf(messages.problems, messages.language);
    return { refusal: error.findings.map(({ code, values }) => t(code, values)).join(' ') };
  }
}

const api = { check: checkScenario, write: writeRulesPage, rewrite };

export type ReferenceApi = typeof api;

expose(api);
