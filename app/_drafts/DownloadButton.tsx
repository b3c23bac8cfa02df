import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Dialog } from '../_ui/Dialog.tsx';
import { Field } from '../_ui/Field.tsx';
import { downloadDraft } from './draft-file.ts';

interface DownloadButtonProps extends ComponentProps<typeof Button> {
  /** Read at the moment of the click. */
  readonly text: () => string;
}

/** Downloads a scenario's text. Where no whole file can be made, it shows the text to copy. */
export function DownloadButton({ text, ...button }: DownloadButtonProps): ReactNode {
  const t = useTranslations('drafts.notDownloaded');
  const [undelivered, setUndelivered] = useState<string>();

  async function download(): Promise<void> {
    const snapshot = text();
    if (!(await downloadDraft(snapshot))) setUndelivered(snapshot);
  }

  return (
    <>
      <Button icon={Download} {...button} onClick={download} />
      {undelivered !== undefined && (
        <Dialog open title={t('title')} onClose={() => setUndelivered(undefined)}>
          <Field label={t('label')} help={t('help')} multiline readOnly value={undelivered} onChange={setUndelivered} />
        </Dialog>
      )}
    </>
  );
}
