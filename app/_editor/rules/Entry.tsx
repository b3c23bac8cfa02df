import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { useEditing } from '../editing.ts';
import { errorsAddedBy } from '../edits/overlay-parts.ts';
import { useOpenOverlay } from './open-overlay.ts';
import styles from './RulesTab.module.css';

interface RemoveButtonProps {
  readonly name: string;
  readonly remove: (overlay: Overlay, scenario: Scenario) => void;
  /** What else goes with it. With this, the user is always asked. */
  readonly warning?: string;
  readonly onRemoved?: () => void;
}

/** Asks first if rules still use what would go. */
export function RemoveButton({ name, remove, warning, onRemoved }: RemoveButtonProps): ReactNode {
  const t = useTranslations('editor.rules.removal');
  const { scenario } = useEditing();
  const { index, change } = useOpenOverlay();
  const [uses, setUses] = useState<number>();
  const button = useRef<HTMLButtonElement>(null);
  function confirm(): void {
    const summary = button.current?.closest('details')?.querySelector('summary');
    setUses(undefined);
    change(remove);
    requestAnimationFrame(() => summary?.focus());
    onRemoved?.();
  }
  function ask(): void {
    const count = errorsAddedBy(scenario, (file) => file.overlays && remove(file.overlays[index], file));
    if (count > 0 || warning) setUses(count);
    else confirm();
  }
  const actions = (
    <>
      <Button onClick={() => setUses(undefined)}>{t('keep')}</Button>
      <Button variant="danger" icon={Trash2} onClick={confirm}>
        {t('anyway')}
      </Button>
    </>
  );
  return (
    <>
      <Button ref={button} variant="quiet" size="small" icon={Trash2} iconOnly onClick={ask}>
        {t('remove', { name })}
      </Button>
      <Dialog open={uses !== undefined} title={t('ask', { name })} actions={actions} onClose={() => setUses(undefined)}>
        {warning && <p>{warning}</p>}
        {uses ? <p>{t('inUse', { count: uses })}</p> : null}
      </Dialog>
    </>
  );
}

interface EntryProps extends Pick<RemoveButtonProps, 'name' | 'remove'> {
  readonly pointer: string;
  readonly children: ReactNode;
}

/** One option, counter, pile or hint of the open overlay. */
export function Entry({ name, pointer, remove, children }: EntryProps): ReactNode {
  return (
    <fieldset aria-label={name} className={styles.entry} data-path={pointer}>
      <div className={styles.entryHeading}>
        {name}
        <RemoveButton name={name} remove={remove} />
      </div>
      <div className={styles.options}>{children}</div>
    </fieldset>
  );
}
