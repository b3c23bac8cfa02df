import { ClipboardPaste } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { looksLikePioneers } from '../../scenario-schema/convert/pioneers/recognize.ts';
import { Button } from '../_ui/Button.tsx';
import { Dialog } from '../_ui/Dialog.tsx';
import { Field } from '../_ui/Field.tsx';
import type { FileOpener } from './use-file-opener.ts';

/** Opens pasted text as a file. It also takes what is pasted on the page, outside any field. */
export function PasteButton({ opener }: { readonly opener: FileOpener }): ReactNode {
  const t = useTranslations('drafts.paste');
  const [typed, setTyped] = useState<string>();

  function open(text: string): void {
    setTyped(undefined);
    void opener.open([new File([text], t('name'))]);
  }

  const take = useEffectEvent(({ target, clipboardData }: ClipboardEvent): void => {
    if (!clipboardData || (target instanceof Element && target.closest('input, textarea, dialog'))) return;
    const text = clipboardData.getData('text/plain');
    if (clipboardData.files.length > 0) void opener.open([...clipboardData.files]);
    else if (looksLikePioneers(text) || /"layouts"/i.test(text)) open(text);
  });
  useEffect(() => {
    const listening = new AbortController();
    document.addEventListener('paste', (event) => take(event), { signal: listening.signal });
    return (): void => listening.abort();
  }, []);

  const confirm = (
    <Button variant="primary" disabled={!typed?.trim()} onClick={() => open(typed ?? '')}>
      {t('open')}
    </Button>
  );
  return (
    <>
      <Button icon={ClipboardPaste} onClick={() => setTyped('')}>
        {t('button')}
      </Button>
      <Dialog open={typed !== undefined} title={t('title')} actions={confirm} onClose={() => setTyped(undefined)}>
        <Field label={t('label')} multiline spellCheck={false} value={typed ?? ''} onChange={setTyped} />
      </Dialog>
    </>
  );
}
