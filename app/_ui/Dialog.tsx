'use client';
import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useId, useRef } from 'react';
import { Button } from './Button.tsx';
import styles from './Dialog.module.css';

interface DialogProps {
  readonly open: boolean;
  readonly title: ReactNode;
  readonly onClose: () => void;
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A modal dialog. The browser traps the focus, and gives it back. */
export function Dialog({ open, title, onClose, actions, children }: DialogProps): ReactNode {
  const t = useTranslations('ui');
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    if (open) dialog.current?.showModal();
    else dialog.current?.close();
  }, [open]);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={styles.dialog}
      // React passes on the closing of a dialog inside this one.
      onClose={({ target }) => open && target === dialog.current && onClose()}
    >
      {open && (
        <>
          <h2 id={titleId}>{title}</h2>
          <div>{children}</div>
          {actions && <div className={styles.actions}>{actions}</div>}
          <Button variant="quiet" icon={X} iconOnly className={styles.close} onClick={onClose}>
            {t('close')}
          </Button>
        </>
      )}
    </dialog>
  );
}
