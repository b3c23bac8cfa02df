import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactNode, useId, useState } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { Field } from '../../_ui/Field.tsx';
import styles from '../fields/Form.module.css';

interface NameDialogProps {
  readonly title: string;
  readonly help?: string;
  readonly onAdd: (name: string) => void;
  readonly onClose: () => void;
  /** More fields, under the name. */
  readonly children?: ReactNode;
}

/** A new thing is named first, since its id is made from that name and then stays. */
function NameDialog({ title, help, onAdd, onClose, children }: NameDialogProps): ReactNode {
  const t = useTranslations('editor.rules');
  const formId = useId();
  const [name, setName] = useState('');
  function submit(event: FormEvent): void {
    event.preventDefault();
    onClose();
    onAdd(name.trim());
  }
  const add = (
    <Button type="submit" form={formId} variant="primary" icon={Plus} disabled={name.trim() === ''}>
      {t('add')}
    </Button>
  );
  return (
    <Dialog open title={title} actions={add} onClose={onClose}>
      <form id={formId} className={styles.stack} onSubmit={submit}>
        <Field label={t('name')} help={help} value={name} onChange={setName} />
        {children}
      </form>
    </Dialog>
  );
}

/** A button that asks for a name, and gets the focus back afterwards. */
export function AddByName({
  variant,
  ...props
}: Omit<NameDialogProps, 'onClose'> & { readonly variant?: 'quiet' }): ReactNode {
  const [open, setOpen] = useState(false);
  const id = useId();
  function close(): void {
    setOpen(false);
    requestAnimationFrame(() => document.getElementById(id)?.focus());
  }
  return (
    <div>
      <Button id={id} variant={variant} size="small" icon={Plus} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {props.title}
      </Button>
      {open && <NameDialog {...props} onClose={close} />}
    </div>
  );
}
