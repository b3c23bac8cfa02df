import { Download, Upload, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { readTable, type TableReading } from '../../../../scenario-schema/convert/read-table.ts';
import { writeTable } from '../../../../scenario-schema/convert/write-table.ts';
import { LIMITS } from '../../../../scenario-schema/format/limits.ts';
import { decodeFile } from '../../../../scenario-schema/read/decode.ts';
import { offerFile } from '../../../_browser/offer-file.ts';
import { Button } from '../../../_ui/Button.tsx';
import { FileButton } from '../../../_ui/FileButton.tsx';
import { Notice } from '../../../_ui/Notice.tsx';
import { useEditing } from '../../editing.ts';
import styles from './Sheet.module.css';
import type { SheetData } from './sheet.ts';
import { useFaultText } from './use-fault-text.ts';

interface Transfer {
  /** The table's title, with the buttons that take it in and out as CSV. */
  readonly heading: ReactNode;
  /** How the last import or paste went. */
  readonly outcome: ReactNode;
  /** Puts rows into the file as one step, or says why not. */
  readonly take: (reading: TableReading, whole: boolean) => void;
}

async function readFile(file: File, columns: SheetData['columns']): Promise<TableReading> {
  if (file.size > LIMITS.bytes) return { fault: { cause: 'tooLarge' } };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? readTable(decodeFile(new Uint8Array(bytes)), columns) : { fault: { cause: 'notText' } };
}

export function useTransfer({ title, fullTitle = title, columns, rows, apply }: SheetData): Transfer {
  const t = useTranslations('editor.tables.sheet');
  const word = useFaultText();
  const editing = useEditing();
  const [last, setLast] = useState<TableReading>();

  function take(reading: TableReading, whole: boolean): void {
    setLast(reading);
    if ('rows' in reading) editing.edit((scenario, layout) => apply(reading.rows, { scenario, layout, whole }), {});
  }
  function save(): void {
    const name = `${editing.scenario.id} ${fullTitle}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');
    const table = rows.map(({ cells }) => cells);
    offerFile(new Blob([writeTable(table, columns)], { type: 'text/csv' }), `${name}.csv`);
  }

  const small = { variant: 'quiet', size: 'small' } as const;
  const heading = (
    <div className={styles.heading}>
      <h3>{title}</h3>
      <FileButton
        {...small}
        icon={Upload}
        aria-label={t('importInto', { table: fullTitle })}
        title={t('importHelp')}
        onPick={async ([file]) => take(await readFile(file, columns), true)}
      >
        {t('import')}
      </FileButton>
      <Button
        {...small}
        icon={Download}
        aria-label={t('exportFrom', { table: fullTitle })}
        title={t('exportHelp')}
        onClick={save}
      >
        {t('export')}
      </Button>
    </div>
  );
  const outcome = last && (
    <div className={styles.outcome}>
      {'fault' in last ? (
        <Notice tone="error" title={t('refused')}>
          {word(last.fault)}
        </Notice>
      ) : (
        <Notice tone={last.ignored.length > 0 ? 'warning' : 'success'} title={t('taken', { count: last.rows.length })}>
          {last.ignored.length > 0 && t('ignored', { count: last.ignored.length, columns: last.ignored.join(', ') })}
        </Notice>
      )}
      <Button {...small} icon={X} iconOnly onClick={() => setLast(undefined)}>
        {t('dismiss')}
      </Button>
    </div>
  );
  return { heading, outcome, take };
}
