import { expose } from 'comlink';
import type { Handbook } from '../../engine/rulebook/document.ts';
import { writeHandbook } from '../../engine/rulebook/handbook.ts';
import { type Catalogs, voiceOf } from '../../engine/rulebook/voice.ts';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';

const api = {
  check: checkScenario,
  write: (scenario: Scenario, catalogs: Catalogs): Handbook => writeHandbook(scenario, voiceOf(catalogs, scenario)),
};

export type ReferenceApi = typeof api;

expose(api);
