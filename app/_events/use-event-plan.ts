import { useLocale } from 'next-intl';
import { useCallback } from 'react';
import type { EventPlan } from '../../engine/events/plan-event.ts';
import { PACK_VERSION } from '../../scenario-schema/events/pack-limits.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { useAnswer } from '../_browser/use-answer.ts';
import { fetchChangeCatalogs } from '../_changes/fetch-catalogs.ts';
import { askEvents } from './ask-worker.ts';

/** In milliseconds. A seed that is being typed does not start a worker at each key. */
const PAUSE = 200;

export interface Planning {
  /** Undefined until it fits the pack as it is now. */
  readonly plan: EventPlan | undefined;
  readonly failed: boolean;
}

export function useEventPlan({ id, rounds, scenarios, secretSeeds }: Pack): Planning {
  const locale = useLocale();
  const answer = useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        const [catalogs] = await Promise.all([fetchChangeCatalogs(locale), new Promise((go) => setTimeout(go, PAUSE))]);
        const pack: Pack = { hexwrightPack: PACK_VERSION, id, title: '', rounds, scenarios, secretSeeds };
        return askEvents((api) => api.plan(pack, catalogs), signal);
      },
      [id, rounds, scenarios, secretSeeds, locale],
    ),
  );
  if (answer.stale) return { plan: undefined, failed: false };
  return { plan: answer.status === 'ready' ? answer.value : undefined, failed: answer.status === 'failed' };
}
