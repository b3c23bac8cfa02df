import { FolderOpen } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { askOnce } from '../../_browser/ask-once.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { Dialog } from '../../_ui/Dialog.tsx';
import { FileButton } from '../../_ui/FileButton.tsx';
import type { Sitting } from '../sitting.ts';
import type { RecordFile, readRecordFile } from './record-file.ts';
import { sittingOf } from './saved-games.ts';

/** Nothing if the file or the worker cannot be read. */
function readInWorker(file: File): Promise<RecordFile | undefined> {
  const worker = new Worker(new URL('./record.worker.ts', import.meta.url), { type: 'module' });
  return askOnce<typeof readRecordFile, RecordFile>(worker, (read) => read(file)).catch(() => undefined);
}

interface OpenRecordProps {
  readonly size?: 'small';
  readonly onOpen: (sitting: Sitting) => void;
}

/** Opens a downloaded game at its first position. */
export function OpenRecord({ size, onOpen }: OpenRecordProps): ReactNode {
  const t = useTranslations('table.record');
  const problemText = useProblemText();
  const [reading, setReading] = useState(false);
  const [refusal, setRefusal] = useState<{ name: string; why: string }>();

  function whyNot(answer: Exclude<RecordFile, { record: unknown }> | undefined): string {
    if (!answer) return t('unreadable');
    if ('mostMoves' in answer) return t('tooLong', { limit: answer.mostMoves });
    const { line } = answer.problem;
    const problem = problemText(answer.problem);
    return line > 1 ? t('atLine', { line, problem }) : problem;
  }

  async function open([file]: File[]): Promise<void> {
    setReading(true);
    const answer = await readInWorker(file);
    setReading(false);
    if (answer && 'record' in answer) onOpen({ ...sittingOf(answer.record, {}, 0), paused: true });
    else setRefusal({ name: file.name, why: whyNot(answer) });
  }

  return (
    <>
      <FileButton size={size} icon={FolderOpen} aria-busy={reading} onPick={open}>
        {t(reading ? 'opening' : 'open')}
      </FileButton>
      {refusal && (
        <Dialog open title={t('refused', { name: refusal.name })} onClose={() => setRefusal(undefined)}>
          {refusal.why}
        </Dialog>
      )}
    </>
  );
}
