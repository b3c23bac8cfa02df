import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useState } from 'react';
import type { OpenedPack } from '../_events/keeping/open-pack.ts';
import { packTextOf } from '../_events/keeping/pack-file.ts';
import { useProblemText } from '../_i18n/use-problem-text.ts';
import { asScenarioText } from '../_share/pioneers/convert.ts';
import type { ImportReport } from '../_share/pioneers/ImportReports.tsx';
import { routesFor } from '../_ui/routes.ts';
import { type Refusal, readDraftFile } from './draft-file.ts';
import { startDraft } from './drafts.ts';
import { useFileDrop } from './use-file-drop.ts';
import { useRefusalText } from './use-refusal-text.ts';

export interface FileOpener {
  /** Each file becomes a new draft, or is kept as an event pack. A single one opens, unless there is something to tell first. */
  open(files: readonly File[]): Promise<void>;
  /** Why files of the last batch were not opened. */
  readonly refusals: readonly string[];
  /** Of the last batch's Pioneers maps, those that did not carry over whole. */
  readonly reports: readonly ImportReport[];
  dismissReports(): void;
  /** Files are being dragged over the page. */
  readonly dragging: boolean;
}

type Opened = ImportReport | OpenedPack | { readonly name: string; readonly refusal: Refusal };

async function openOne(file: File): Promise<Opened> {
  const { name } = file;
  const packText = await packTextOf(file);
  if (packText !== undefined) {
    return import('../_events/keeping/open-pack.ts')
      .then(({ openPack }) => openPack(packText))
      .catch(() => ({ name, refusal: 'notConverted' }));
  }
  const read = await readDraftFile(file);
  if ('refusal' in read) return { name, ...read };
  const converted = await asScenarioText(name, read.text);
  if (!converted) return { name, refusal: 'notConverted' };
  const { text, problems } = converted;
  return { name, problems, draftId: text === undefined ? undefined : await startDraft(text) };
}

/** Also takes files that are dropped anywhere on the page. */
export function useFileOpener(): FileOpener {
  const t = useTranslations('drafts.refused');
  const refusalText = useRefusalText();
  const problemText = useProblemText();
  const router = useRouter();
  const routes = routesFor(useLocale());
  const [refusals, setRefusals] = useState<string[]>([]);
  const [reports, setReports] = useState<ImportReport[]>([]);

  async function open(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    const told: ImportReport[] = [];
    const packs: string[] = [];
    for (const file of files) {
      const opened = await openOne(file);
      if ('refusal' in opened) refused.push(refusalText(opened.refusal, file.name));
      else if ('fault' in opened)
        refused.push(t('pack', { name: file.name, line: opened.fault.line, problem: problemText(opened.fault) }));
      else if ('packId' in opened) packs.push(opened.packId);
      else if (opened.problems.length > 0) told.push(opened);
      else if (opened.draftId && files.length === 1) router.push(routes.editDraft(opened.draftId));
    }
    if (packs.length === files.length && packs.length > 0)
      router.push(packs.length > 1 ? routes.events : routes.pack(packs[0]));
    setRefusals(refused);
    setReports(told);
  }

  const dragging = useFileDrop(open);
  return { open, refusals, reports, dismissReports: () => setReports([]), dragging };
}
