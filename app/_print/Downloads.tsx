import { Download } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { offerFile } from '../_browser/offer-file.ts';
import type { ChosenTable } from '../_table/setup/TableFields.tsx';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { askPrintWorker } from './ask-worker.ts';
import styles from './Downloads.module.css';
import { pngOf } from './png.ts';

const FORMATS = ['svg', 'png', 'html'] as const;
type Format = (typeof FORMATS)[number];

interface DownloadsProps {
  readonly scenario: Scenario;
  readonly table: ChosenTable;
}

/** The board as a picture, and the rules as a file. No name holds the seed, which may give secrets away. */
export function Downloads({ scenario, table }: DownloadsProps): ReactNode {
  const t = useTranslations('print.download');
  const locale = useLocale();
  const [making, setMaking] = useState(0);
  const [trouble, setTrouble] = useState<{ table: ChosenTable; text: string }>();
  const download = async (format: Format): Promise<void> => {
    setTrouble(undefined);
    setMaking((count) => count + 1);
    try {
      const text = await askPrintWorker({ scenario, table, locale }, async (api, order) =>
        format === 'html' ? api.html(order) : api.svg(order),
      );
      if (typeof text !== 'string') setTrouble({ table, text: text.refusal });
      else if (format === 'html') offerFile(new Blob([text], { type: 'text/html' }), `${scenario.id}-${locale}.html`);
      else if (format === 'svg') offerFile(new Blob([text], { type: 'image/svg+xml' }), `${scenario.id}.svg`);
      else offerFile(await pngOf(text), `${scenario.id}.png`);
    } catch {
      setTrouble({ table, text: t('failed') });
    } finally {
      setMaking((count) => count - 1);
    }
  };
  return (
    <div className={styles.downloads}>
      <div className={styles.buttons}>
        {FORMATS.map((format) => (
          <Button key={format} size="small" icon={Download} onClick={() => download(format)}>
            {t(format)}
          </Button>
        ))}
      </div>
      <p role="status">{t(making > 0 ? 'making' : 'about')}</p>
      {trouble?.table === table && <Notice tone="error">{trouble.text}</Notice>}
    </div>
  );
}
