import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import { routesFor } from '../_ui/routes.ts';
import { readDraftFile } from './draft-file.ts';
import { startDraft } from './drafts.ts';

export interface FileOpener {
  /** Each file becomes a new draft. A single one opens in the editor. */
  open(files: readonly File[]): Promise<void>;
  /** Why files of the last batch were not opened. */
  readonly refusals: readonly string[];
  /** Files are being dragged over the page. */
  readonly dragging: boolean;
}

/** Also takes files that are dropped anywhere on the page. */
export function useFileOpener(): FileOpener {
  const t = useTranslations('drafts.refused');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const [refusals, setRefusals] = useState<string[]>([]);
  const [dragging, setDragging] = useState(false);

  async function open(files: readonly File[]): Promise<void> {
    const refused: string[] = [];
    for (const file of files) {
      const read = await readDraftFile(file);
      if ('refusal' in read) {
        refused.push(t(read.refusal, { name: file.name, megabytes: LIMITS.bytes / 2 ** 20 }));
        continue;
      }
      const id = await startDraft(read.text);
      if (files.length === 1) router.push(routes.editDraft(id));
    }
    setRefusals(refused);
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

  return { open, refusals, dragging };
}
