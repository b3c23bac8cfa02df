import type { LucideIcon } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Dialog } from './Dialog.tsx';

interface ConfirmDialogProps extends Omit<ComponentProps<typeof Dialog>, 'actions'> {
  /** The label of the button that goes ahead. */
  readonly confirm: string;
  /** The label of the one that does not, where "Cancel" would be unclear. */
  readonly decline?: string;
  readonly variant?: 'danger' | 'primary';
  readonly icon?: LucideIcon;
  /** The dialog stays open until its owner closes it. */
  readonly onConfirm: () => void;
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactNode {
  const { confirm, decline, variant = 'danger', icon, onConfirm, ...dialog } = props;
  const t = useTranslations('ui');
  const actions = (
    <>
      <Button onClick={dialog.onClose}>{decline ?? t('cancel')}</Button>
      <Button variant={variant} icon={icon} onClick={onConfirm}>
        {confirm}
      </Button>
    </>
  );
  return <Dialog {...dialog} actions={actions} />;
}
