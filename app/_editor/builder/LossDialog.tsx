import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../_ui/ConfirmDialog.tsx';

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

  return <ConfirmDialog {...dialog} decline={t('keep')} confirm={t('change')} onConfirm={change} />;
}
