import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Rule, RuleOf } from '../../../scenario-schema/format/rule.ts';
import { QUANTITIES } from '../../../scenario-schema/language/triggers.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { idFrom } from '../../../scenario-schema/write/ids.ts';
import { Select } from '../../_ui/Select.tsx';
import { setPart } from '../edits/records.ts';
import { useWording } from '../fields/use-figures.ts';
import { Amounts } from './Amounts.tsx';
import styles from './Builder.module.css';
import { ConditionField } from './ConditionField.tsx';
import { EffectList } from './EffectList.tsx';
import { Faults } from './Faults.tsx';
import { renameRule } from './model/renaming.ts';
import { RULE_KEYS } from './model/shapes.ts';
import { NamedValues } from './NamedValues.tsx';
import { NameField } from './NameField.tsx';
import rules from './Rules.module.css';
import { ShapeFields } from './ShapeFields.tsx';
import { TextField } from './TextField.tsx';
import { useEditAt, useValueAt } from './use-file.ts';
import { ValueField } from './ValueField.tsx';

const PHASES = ['main', 'roll', 'any'] as const;

function ActionLimits({ path }: { readonly path: Path }): ReactNode {
  const t = useTranslations('editor.builder');
  const [phase = 'main', setPhase] = useValueAt<RuleOf<'action'>['phase']>([...path, 'phase']);
  return (
    <div className={styles.fields}>
      <div data-path={pointerOf([...path, 'phase'])}>
        <Select
          label={t('rule.phase')}
          value={phase}
          options={PHASES.map((value) => ({ value, label: t(`phases.${value}`) }))}
          onChange={(picked) => setPhase(picked === 'main' ? undefined : picked)}
        />
      </div>
      <ValueField
        path={[...path, 'perTurn']}
        label={t('rule.perTurn')}
        slot={{ types: ['number'], range: [1, 1000] }}
        optional
      />
    </div>
  );
}

interface RuleFormProps {
  readonly rule: Rule;
  readonly overlay: Overlay;
  readonly path: Path;
  readonly onRenamed: (id: string) => void;
}

function RuleWords({ rule, overlay, path, onRenamed }: RuleFormProps): ReactNode {
  const t = useTranslations('editor.builder.rule');
  const untitled = useTranslations('editor.builder.starters')('empty.title');
  const wording = useWording();
  const editOverlay = useEditAt<Overlay>(path.slice(0, 2));
  const [switched] = useState(rule.enabled !== undefined);
  const options = Object.entries(overlay.options ?? {});
  const filled = wording.filled(rule.text, overlay);
  const otherIds = (overlay.rules ?? []).filter((each) => each !== rule).map(({ id }) => id);
  const idOf = (title: Text | undefined): string => idFrom(wording.text(title) || untitled, otherIds, 'rule');
  function rename(id: string, title: Text | undefined): void {
    editOverlay((own, file) => {
      const renamed = own.rules?.[Number(path.at(-1))] as Rule;
      renameRule(file, own, renamed, id);
      setPart(renamed, 'title', title, RULE_KEYS);
    });
    onRenamed(id);
  }
  // An id that was made from the title follows it.
  const retitle = (title: Text | undefined): void =>
    rename(rule.id === idOf(rule.title) ? idOf(title) : rule.id, title);
  return (
    <div className={rules.words}>
      <TextField path={[...path, 'title']} label={t('title')} onChange={retitle} />
      <TextField
        path={[...path, 'text']}
        label={t('text')}
        help={t('forbid' in rule ? 'reasonHelp' : 'textHelp')}
        multiline
      />
      {filled !== wording.text(rule.text) && <p className={rules.preview}>{t('reads', { text: filled })}</p>}
      <details open={switched}>
        <summary>{t('more')}</summary>
        <div className={rules.more}>
          <ConditionField path={[...path, 'enabled']} label={t('enabled')} help={t('enabledHelp')} />
          <div data-path={pointerOf([...path, 'id'])}>
            <NameField
              label={t('id')}
              help={t('idHelp')}
              value={rule.id}
              taken={() => otherIds}
              onChange={(id) => rename(id, rule.title)}
            />
            <Faults path={[...path, 'id']} />
          </div>
        </div>
      </details>
      <details>
        <summary>{t('placeholders')}</summary>
        <p className={styles.note}>{t('placeholdersHelp', { count: options.length })}</p>
        <ul className={rules.placeholders}>
          {options.map(([name, { title }]) => (
            <li key={name}>
              <code>{`{${name}}`}</code>{' '}
              {t('placeholder', {
                title: wording.titleOr(title, name),
                value: wording.optionValue(overlay, name) ?? '',
              })}
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

/** Every field of one rule: what it does, and beside that what it says. */
export function RuleForm(props: RuleFormProps): ReactNode {
  const { rule, path } = props;
  const t = useTranslations('editor.builder.rule');
  return (
    <div className={rules.form}>
      <div className={rules.logic}>
        <Faults path={path} />
        <ShapeFields rule={rule} path={path} />
        {'action' in rule && <ActionLimits path={path} />}
        <NamedValues rule={rule} path={path} />
        <ConditionField path={[...path, 'if']} label={t('if')} />
        {'action' in rule && <Amounts path={[...path, 'cost']} label={t('cost')} withTokens />}
        {'adjust' in rule && (
          <ValueField path={[...path, 'to']} label={t('to')} slot={{ types: [QUANTITIES[rule.adjust].type] }} />
        )}
        {'do' in rule && <EffectList path={[...path, 'do']} label={t('replace' in rule ? 'instead' : 'do')} />}
      </div>
      <RuleWords {...props} />
    </div>
  );
}
