import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { looksLikePack, PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { readDraftFile } from '../../_drafts/draft-file.ts';
import { startDraft } from '../../_drafts/drafts.ts';
import { useRefusalText } from '../../_drafts/use-refusal-text.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { convert } from '../../_share/pioneers/convert.ts';
import type { ImportReport } from '../../_share/pioneers/ImportReports.tsx';
import { isMap } from '../../_share/pioneers/is-map.ts';
import { askEvents } from '../ask-worker.ts';

export interface Checked {
  readonly scenario: Scenario;
  readonly draftId?: string;
}

export interface Intake {
  readonly busy: boolean;
  readonly refusals: readonly string[];
  /** Of the Pioneers maps among the last offers, those that did not carry over whole. */
  readonly reports: readonly ImportReport[];
  dismissReports(): void;
  /** Checks each in turn. `take` hears of those without an error, and says whether the pack has room for them. */
  check(offers: readonly Offer[], take: (checked: Checked[]) => boolean): Promise<void>;
}

export interface Offer {
  readonly name: string;
  readonly read: () => Promise<string | File | undefined>;
  readonly draftId?: string;
}

/** Only a scenario without errors gets into an event. A Pioneers map becomes a draft on its way. */
export function useScenarioIntake(): Intake {
  const t = useTranslations('events.scenarios');
  const refusalText = useRefusalText();
  const problemText = useProblemText();
  const [busy, setBusy] = useState(false);
  const [refusals, setRefusals] = useState<readonly string[]>([]);
  const [reports, setReports] = useState<readonly ImportReport[]>([]);

  async function checkText(name: string, text: string, draftId?: string): Promise<Checked | string> {
    const { scenario, problems } = await askEvents((api) => api.checkScenario(text));
    return scenario ? { scenario, draftId } : t('faulty', { name, problem: problemText(problems.filter(isError)[0]) });
  }

  async function checkMap(name: string, map: string): Promise<Checked | string> {
    const converted = await convert((api) => api.importMap(map));
    if (!converted) return refusalText('notConverted', name);
    const { text, problems } = converted;
    if (text === undefined) return t('faulty', { name, problem: problemText(problems.filter(isError)[0]) });
    const draftId = await startDraft(text);
    if (problems.length > 0) setReports((told) => [...told, { name, problems, draftId }]);
    return checkText(name, text, draftId);
  }

  async function checkOne({ name, read, draftId }: Offer): Promise<Checked | string> {
    const source = await read();
    if (source === undefined) return t('notLoaded', { name });
    const file = typeof source === 'string' ? { text: source } : await readDraftFile(source);
    if ('refusal' in file) return refusalText(file.refusal, name);
    if (looksLikePack(file.text)) return t('isPack', { name });
    const isMapFile = typeof source !== 'string' && isMap(name, file.text);
    return isMapFile ? checkMap(name, file.text) : checkText(name, file.text, draftId);
  }

  async function check(offers: readonly Offer[], take: (checked: Checked[]) => boolean): Promise<void> {
    setBusy(true);
    const results: (Checked | string)[] = [];
    for (const offer of offers) results.push(await checkOne(offer).catch(() => t('notLoaded', { name: offer.name })));
    const sound = results.filter((result) => typeof result !== 'string');
    const full = t('full', { scenarios: PACK_LIMITS.scenarios, megabytes: PACK_LIMITS.bytes / 2 ** 20 });
    setRefusals([
      ...results.filter((result) => typeof result === 'string'),
      ...(sound.length > 0 && !take(sound) ? [full] : []),
    ]);
    setBusy(false);
  }

  return { busy, refusals, reports, dismissReports: () => setReports([]), check };
}
