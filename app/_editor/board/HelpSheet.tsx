import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Dialog } from '../../_ui/Dialog.tsx';
import { type Command, type CommandGroup, useKeyCaps } from './commands.tsx';
import styles from './Panels.module.css';

const GROUPS: readonly CommandGroup[] = ['tools', 'painting', 'selection', 'view'];

/** Keys that the board and the editor handle themselves. */
const BUILT_IN = [
  { id: 'move', keys: ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight'] },
  { id: 'pick', keys: ['Enter', 'Space'] },
  { id: 'cancel', keys: ['Escape'] },
  { id: 'undo', keys: ['Mod+Z'] },
  { id: 'redo', keys: ['Mod+Shift+Z'] },
] as const;

interface KeyListProps {
  readonly title: string;
  readonly rows: readonly Pick<Command, 'id' | 'label' | 'keys'>[];
}

function KeyList({ title, rows }: KeyListProps): ReactNode {
  const capsOf = useKeyCaps();
  return (
    <section>
      <h3>{title}</h3>
      <dl>
        {rows.map(({ id, label, keys = [] }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>
              {keys.map((shortcut) => (
                <kbd key={shortcut}>{capsOf(shortcut).join(' ')}</kbd>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface HelpSheetProps {
  readonly commands: readonly Command[];
  readonly open: boolean;
  readonly onClose: () => void;
}

export function HelpSheet({ commands, open, onClose }: HelpSheetProps): ReactNode {
  const t = useTranslations('editor.board.help');
  return (
    <Dialog open={open} title={t('title')} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the dialog opens with the focus here, at its top, and not on its last button. */}
      <div className={styles.help} tabIndex={0}>
        <p>{t('pointer')}</p>
        <KeyList title={t('groups.board')} rows={BUILT_IN.map((row) => ({ ...row, label: t(`builtIn.${row.id}`) }))} />
        {GROUPS.map((group) => (
          <KeyList
            key={group}
            title={t(`groups.${group}`)}
            rows={commands.filter((each) => each.group === group && each.keys)}
          />
        ))}
      </div>
    </Dialog>
  );
}
