import { Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../_ui/Button.tsx';
import type { TableHandle } from './controls.ts';
import styles from './Table.module.css';

interface EditRuleProps extends Pick<TableHandle, 'w' | 'editRule'> {
  readonly rule: string | undefined;
  readonly iconOnly?: boolean;
}

/** Nothing for a standard rule, or where there is no draft to edit. */
export function EditRuleButton({ w, editRule, rule, iconOnly }: EditRuleProps): ReactNode {
  const t = useTranslations('table.ownRules');
  if (!editRule || !rule || !w.rules.has(rule)) return null;
  return (
    <Button size="small" icon={Pencil} iconOnly={iconOnly} onClick={() => editRule(rule)}>
      {t('edit', { rule: w.rule(rule) })}
    </Button>
  );
}

/** The scenario's own rules that are in play. */
export function OwnRules({ table: { w, facts, editRule } }: { readonly table: TableHandle }): ReactNode {
  const t = useTranslations('table.ownRules');
  const keys = facts.ruleKeys.filter((key) => w.rules.has(key));
  if (keys.length === 0) return null;
  return (
    <details className={styles.fold}>
      <summary>{t('title', { count: keys.length })}</summary>
      <ul className={styles.ownRules}>
        {keys.map((key) => (
          <li key={key}>
            <p>
              <b>{w.rule(key)}</b> {w.ruleText(key)}
            </p>
            <EditRuleButton w={w} editRule={editRule} rule={key} iconOnly />
          </li>
        ))}
      </ul>
    </details>
  );
}
