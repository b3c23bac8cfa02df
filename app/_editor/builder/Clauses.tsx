import { Brackets } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';
import { AddButton } from './AddButton.tsx';
import styles from './Builder.module.css';
import { Formula } from './Formula.tsx';
import { defaultFor, stepsOf } from './model/chain.ts';
import { type Clause, type Group, groupOf, printClause, type Row } from './model/clauses.ts';
import { CONDITION, type Setting } from './model/offers.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { FIRST_FIELD, useFocusAfter } from './use-focus.ts';
import type { Labels } from './use-labels.ts';

interface Surroundings {
  readonly label: string;
  readonly setting: Setting;
  readonly labels: Labels;
  /** Without a path, no row can be typed. */
  readonly path?: Path;
}

interface GroupProps extends Surroundings {
  readonly group: Group;
  readonly onChange: (group: Group) => void;
}

function GroupFields({ group, onChange, ...around }: GroupProps): ReactNode {
  const t = useTranslations('editor.builder.conditions');
  const { label, setting } = around;
  const { clauses, join } = group;
  const [frame, focusAfter] = useFocusAfter<HTMLDivElement>();
  const fresh = (): Row => ({ not: false, source: defaultFor(CONDITION, setting) ?? 'true' });

  function add(clause: Clause): void {
    focusAfter(`> ul > li:last-child ${FIRST_FIELD}`);
    onChange({ ...group, clauses: [...clauses, clause] });
  }

  function put(index: number, clause: Clause | undefined): void {
    const gone = !clause || ('join' in clause && clause.clauses.length === 0);
    if (gone) focusAfter('> div > button');
    onChange({ ...group, clauses: gone ? clauses.toSpliced(index, 1) : clauses.with(index, clause) });
  }

  function fieldsOf(clause: Clause, index: number, name: string): ReactNode {
    if ('join' in clause) {
      return (
        <div className={styles.nested}>
          <GroupFields {...around} label={name} group={clause} onChange={(changed) => put(index, changed)} />
        </div>
      );
    }
    return (
      <Formula
        {...around}
        label={name}
        slot={CONDITION}
        source={clause.source}
        steps={stepsOf(clause.source, CONDITION, setting)}
        typed={clause.typed ?? false}
        onChange={(source) => put(index, { ...clause, source })}
        onType={(source, typed) => put(index, { ...clause, source, typed })}
      />
    );
  }

  return (
    <div ref={frame} className={styles.clauses}>
      {clauses.length > 1 && (
        <Select
          label={t('join', { label })}
          hideLabel
          className={styles.join}
          value={join}
          options={[
            { value: '&&', label: t('all') },
            { value: '||', label: t('any') },
          ]}
          onChange={(picked) => onChange({ ...group, join: picked })}
        />
      )}
      {clauses.length > 0 && (
        <ul>
          {clauses.map((clause, index) => {
            const name = t('row', { label, position: index + 1 });
            return (
              <li key={index} className={styles.clause}>
                <Button
                  size="small"
                  className={styles.not}
                  aria-label={t('negate', { name })}
                  aria-pressed={clause.not}
                  onClick={() => put(index, { ...clause, not: !clause.not })}
                >
                  {t('not')}
                </Button>
                {fieldsOf(clause, index, name)}
                <RemoveButton onClick={() => put(index, undefined)}>{t('remove', { name })}</RemoveButton>
              </li>
            );
          })}
        </ul>
      )}
      <div className={styles.buttons}>
        <AddButton onClick={() => add(fresh())}>{t('add')}</AddButton>
        {clauses.length > 0 && (
          <Button
            variant="quiet"
            size="small"
            icon={Brackets}
            onClick={() => add({ not: false, join: join === '&&' ? '||' : '&&', clauses: [fresh(), fresh()] })}
          >
            {t('addGroup')}
          </Button>
        )}
      </div>
    </div>
  );
}

interface ClausesProps extends Surroundings {
  readonly source: string | undefined;
  readonly onChange: (source: string | undefined) => void;
}

/** A condition as rows. They stay as they were left until its text changes from outside, so typing never regroups them. */
export function Clauses({ source, onChange, ...around }: ClausesProps): ReactNode {
  const [draft, setDraft] = useState<{ source: string | undefined; group: Group }>();
  const group = draft && draft.source === source ? draft.group : groupOf(source);
  const print = (each: Group): string | undefined => (each.clauses.length > 0 ? printClause(each) : undefined);
  function change(changed: Group): void {
    const printed = print(changed);
    const same = printed === print(group);
    setDraft({ source: same ? source : printed, group: changed });
    if (!same) onChange(printed);
  }
  return <GroupFields {...around} group={group} onChange={change} />;
}
