import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { useText } from '../../_i18n/use-text.ts';
import { Dialog } from '../../_ui/Dialog.tsx';
import { randomId } from '../draft.ts';
import { draftStore } from '../drafts.ts';
import { NameForm } from '../NameForm.tsx';
import { retitle } from './retitle.ts';
import type { Listed } from './search.ts';

interface RenameProps {
  readonly entry: Listed;
  readonly onClose: () => void;
}

function RenameForm({ entry, onClose }: RenameProps): ReactNode {
  const t = useTranslations('drafts');
  const locale = useLocale();
  const textOf = useText();
  const [fault, setFault] = useState<'rename.broken' | 'failed'>();

  async function rename(title: string): Promise<void> {
    // Another tab may have changed it while the title was typed.
    const draft = (await draftStore.get(entry.draft.id)) ?? entry.draft;
    const text = retitle(draft.text, title, locale);
    if (text === undefined) return setFault('rename.broken');
    await draftStore.save({ ...draft, text, writer: randomId() });
    onClose();
  }

  return (
    <NameForm
      label={t('rename.label')}
      initial={textOf(entry.glance.title)}
      required
      error={fault && t(fault)}
      onFocus={({ target }) => target.select()}
      submitLabel={t('rename.submit')}
      onSubmit={(title) => rename(title).catch(() => setFault('failed'))}
    />
  );
}

export function RenameDialog({ entry, onClose }: Pick<RenameProps, 'onClose'> & Partial<RenameProps>): ReactNode {
  const t = useTranslations('drafts.rename');
  return (
    <Dialog open={entry !== undefined} title={t('title')} onClose={onClose}>
      {entry && <RenameForm entry={entry} onClose={onClose} />}
    </Dialog>
  );
}
