import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';

interface ClashDialogProps {
  /** Says what is in the way. The dialog is closed without it. */
  readonly clash: string | undefined;
  readonly onSettle: (replacing: boolean) => void;
  readonly onClose: () => void;
}

export function ClashDialog({ clash, onSettle, onClose }: ClashDialogProps): ReactNode {
  const t = useTranslations('editor.rules.clash');
  function settle(replacing: boolean): void {
    onClose();
    onSettle(replacing);
  }
  const actions = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button variant="danger" onClick={() => settle(true)}>
        {t('replace')}
      </Button>
      <Button variant="primary" onClick={() => settle(false)}>
        {t('keepBoth')}
      </Button>
    </>
  );
  return (
    <Dialog open={clash !== undefined} title={t('title')} actions={actions} onClose={onClose}>
      {clash}
    </Dialog>
  );
}
