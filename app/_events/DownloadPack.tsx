import { Download } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { fingerprintOfPack, writePack } from '../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { idFrom } from '../../scenario-schema/write/ids.ts';
import { offerFile } from '../_browser/offer-file.ts';
import { Button } from '../_ui/Button.tsx';
import { Dialog } from '../_ui/Dialog.tsx';
import { Field } from '../_ui/Field.tsx';
import { askEvents } from './ask-worker.ts';
import { keepNew } from './keeping/event-store.ts';

interface DownloadPackProps {
  readonly pack: Pack;
  /** It is being prepared, so the file gets today's date, and is kept for later corrections to be compared with. */
  readonly isOwn?: boolean;
}

/** The file is offered only once it has read back as the same event. Otherwise its text is shown, to copy. */
export function DownloadPack({ pack, isOwn }: DownloadPackProps): ReactNode {
  const t = useTranslations('events.download');
  const [busy, setBusy] = useState(false);
  const [undelivered, setUndelivered] = useState<string>();

  async function download(): Promise<void> {
    const sent = isOwn ? { ...pack, writtenAt: new Date().toISOString() } : pack;
    const text = writePack(sent);
    const file = new Blob([text], { type: 'application/json' });
    const fingerprint = fingerprintOfPack(sent);
    setBusy(true);
    const read = await askEvents(async (api) => api.readPack(await file.text())).catch(() => undefined);
    if (read?.pack && fingerprintOfPack(read.pack) === fingerprint) {
      if (isOwn) await keepNew('pack', read.pack);
      offerFile(file, `${idFrom(pack.title, [], 'event')}-${fingerprint}.pack.json`);
    } else setUndelivered(text);
    setBusy(false);
  }

  return (
    <>
      <Button variant={isOwn ? 'primary' : 'secondary'} icon={Download} disabled={busy} onClick={download}>
        {t('label')}
      </Button>
      {undelivered !== undefined && (
        <Dialog open title={t('failed')} onClose={() => setUndelivered(undefined)}>
          <Field label={t('text')} help={t('help')} multiline readOnly value={undelivered} onChange={setUndelivered} />
        </Dialog>
      )}
    </>
  );
}
