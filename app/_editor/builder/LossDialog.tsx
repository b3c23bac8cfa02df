import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';

interface LossDialogProps {
  readonly open: boolean;
  readonly title: string;
  /** What would be lost. */
  readonly children: string;
  readonly onChange: () => void;
  readonly onClose: () => void;
}

/** Asks before a change that drops work. */
export function LossDialog({ onChange, ...dialog }: LossDialogProps): ReactNode {
  const t = useTranslations('editor.builder.loss');
  function change(): void {
    dialog.onClose();
    onChange();
  }
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{t('keep')}</Button>
      <Button variant="danger" onClick={change}>
        {t('change')}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
