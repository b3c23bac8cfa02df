import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { readDraftFile } from '../../_drafts/draft-file.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { askEvents } from '../ask-worker.ts';

export interface Intake {
  readonly busy: boolean;
  readonly refusals: readonly string[];
  /** Checks each in turn. `take` hears of those without an error, and says whether the pack has room for them. */
  check(offers: readonly Offer[], take: (scenarios: Scenario[]) => boolean): Promise<void>;
}

export interface Offer {
  readonly name: string;
  readonly read: () => Promise<string | File | undefined>;
}

/** Only a scenario without errors gets into an event. */
export function useScenarioIntake(): Intake {
  const t = useTranslations('events.scenarios');
  const refused = useTranslations('drafts.refused');
  const problemText = useProblemText();
  const [busy, setBusy] = useState(false);
  const [refusals, setRefusals] = useState<readonly string[]>([]);

  async function checkOne({ name, read }: Offer): Promise<Scenario | string> {
    const source = await read();
    if (source === undefined) return t('notLoaded', { name });
    const file = typeof source === 'string' ? { text: source } : await readDraftFile(source);
    if ('refusal' in file) return refused(file.refusal, { name, megabytes: LIMITS.bytes / 2 ** 20 });
    const { scenario, problems } = await askEvents((api) => api.checkScenario(file.text));
    return scenario ?? t('faulty', { name, problem: problemText(problems.filter(isError)[0]) });
  }

  async function check(offers: readonly Offer[], take: (scenarios: Scenario[]) => boolean): Promise<void> {
    setBusy(true);
    const results: (Scenario | string)[] = [];
    for (const offer of offers) results.push(await checkOne(offer).catch(() => t('notLoaded', { name: offer.name })));
    const sound = results.filter((result) => typeof result !== 'string');
    const full = t('full', { scenarios: PACK_LIMITS.scenarios, megabytes: PACK_LIMITS.bytes / 2 ** 20 });
    setRefusals([
      ...results.filter((result) => typeof result === 'string'),
      ...(sound.length > 0 && !take(sound) ? [full] : []),
    ]);
    setBusy(false);
  }

  return { busy, refusals, check };
}
