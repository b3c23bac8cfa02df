import { expose } from 'comlink';
import type { ChangeCatalogs } from '../../engine/analysis/changes/teller.ts';
import { type EventPlan, planEvent } from '../../engine/events/plan-event.ts';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import { readPack } from '../../scenario-schema/events/read-pack.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { CATALOG } from '../_editor/boxes/collection.ts';

const api = {
  readPack,
  checkScenario,
  plan: (pack: Pack, catalogs: ChangeCatalogs): EventPlan => planEvent(pack, catalogs, CATALOG),
};

export type EventsApi = typeof api;

expose(api);
