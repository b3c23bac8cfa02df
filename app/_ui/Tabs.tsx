'use client';
import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, memo, type ReactNode, useId } from 'react';
import { Icon } from './Icon.tsx';
import styles from './Tabs.module.css';

interface Strip<Id> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly icon?: LucideIcon }[];
  readonly selected: Id;
  readonly onSelect: (id: Id) => void;
}

function TabStrip<Id extends string>(props: Strip<Id> & { readonly prefix: string }): ReactNode {
  const { label, tabs, selected, onSelect, prefix } = props;

  function moveByKey(event: KeyboardEvent, from: number): void {
    const to = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to);
    if (!tab) return;
    event.preventDefault();
    document.getElementById(prefix + tab.id)?.focus();
    onSelect(tab.id);
  }

  return (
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
  );
}

/** The strip rests while the panel changes. */
const RestingStrip = memo(TabStrip) as typeof TabStrip;

interface TabsProps<Id> extends Strip<Id> {
  readonly className?: string;
  /** The selected tab's panel. */
  readonly children: ReactNode;
}

export function Tabs<Id extends string>({ className, children, ...strip }: TabsProps<Id>): ReactNode {
  const prefix = useId();
  return (
    <div className={className}>
      <RestingStrip {...strip} prefix={prefix} />
      <div id={prefix} role="tabpanel" aria-labelledby={prefix + strip.selected} className={styles.panel}>
        {children}
      </div>
    </div>
  );
}
