import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { looksLikePioneers } from '../../scenario-schema/convert/pioneers/recognize.ts';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import { convert } from '../_share/pioneers/convert.ts';
import type { ImportReport } from '../_share/pioneers/ImportReports.tsx';
import { routesFor } from '../_ui/routes.ts';
import { type Refusal, readDraftFile } from './draft-file.ts';
import { startDraft } from './drafts.ts';

export interface FileOpener {
  /** Each file becomes a new draft. A single one opens in the editor, unless there is something to tell first. */
  open(files: readonly File[]): Promise<void>;
  /** Why files of the last batch were not opened. */
  readonly refusals: readonly string[];
  /** Of the last batch's Pioneers maps, those that did not carry over whole. */
  readonly reports: readonly ImportReport[];
  dismissReports(): void;
  /** Files are being dragged over the page. */
  readonly dragging: boolean;
}

type Opened = ImportReport | { readonly name: string; readonly refusal: Refusal };

async function openOne(file: File): Promise<Opened> {
  const { name } = file;
  const read = await readDraftFile(file);
  if ('refusal' in read) return { name, ...read };
  const isMap = /\.game$/i.test(name) || looksLikePioneers(read.text);
  const converted = isMap ? await convert((api) => api.importMap(read.text)) : { ...read, problems: [] };
  if (!converted) return { name, refusal: 'notConverted' };
  const { text, problems } = converted;
  return { name, problems, draftId: text === undefined ? undefined : await startDraft(text) };
}

/** Also takes files that are dropped anywhere on the page. */
export function useFileOpener(): FileOpener {
  const t = useTranslations('drafts.refused');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const [refusals, setRefusals] = useState<string[]>([]);
  const [reports, setReports] = useState<ImportReport[]>([]);
  const [dragging, setDragging] = useState(false);

  async function open(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    const told: ImportReport[] = [];
    for (const file of files) {
      const opened = await openOne(file);
      if ('refusal' in opened) refused.push(t(opened.refusal, { name: file.name, megabytes: LIMITS.bytes / 2 ** 20 }));
      else if (opened.problems.length > 0) told.push(opened);
      else if (opened.draftId && files.length === 1) router.push(routes.editDraft(opened.draftId));
    }
    setRefusals(refused);
    setReports(told);
  }

  const follow = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') void open([...event.dataTransfer.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => follow(event), { signal: listening.signal });
    }
    return (): void => listening.abort();
  }, []);

  return { open, refusals, reports, dismissReports: () => setReports([]), dragging };
}
