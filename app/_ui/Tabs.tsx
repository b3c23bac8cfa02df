'use client';
import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Tabs.module.css';

interface TabsProps<Id> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly icon?: LucideIcon }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
  readonly className?: string;
  /** The selected tab's panel. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>(props: TabsProps<Id>): ReactNode {
  const { label, tabs, selected, onSelect, className, children } = props;
  const prefix = useId();

  function moveByKey(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    document.getElementById(prefix + tab.id)?.focus();
    onSelect(tab.id);
  }

  return (
    <div className={className}>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={prefix}
            tabIndex={tab.id === selected ? 0 : -1}
            className={styles.tab}
            onClick={() => onSelect(tab.id)}
            onKeyDown={(event) => moveByKey(event, index)}
          >
            {tab.icon && <Icon of={tab.icon} />}
            {tab.label}
          </button>
        ))}
      </div>
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + selected} className={styles.panel}>
        {children}
      </div>
    </div>
  );
}
