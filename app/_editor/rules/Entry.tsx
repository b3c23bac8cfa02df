import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { MouseEvent, ReactNode } from 'react';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Button } from '../../_ui/Button.tsx';
import { useRemoval } from '../use-removal.tsx';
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
  const { index } = useOpenOverlay();
  const [askToRemove, question] = useRemoval();
  function ask({ currentTarget }: MouseEvent): void {
    const summary = currentTarget.closest('details')?.querySelector('summary');
    askToRemove({
      name,
      warning,
      removal: (file) => file.overlays && remove(file.overlays[index], file),
      onRemoved: (): void => {
        requestAnimationFrame(() => summary?.focus());
        onRemoved?.();
      },
    });
  }
  return (
    <>
      <Button variant="quiet" size="small" icon={Trash2} iconOnly onClick={ask}>
        {t('remove', { name })}
      </Button>
      {question}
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
