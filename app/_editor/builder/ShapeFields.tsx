import { useFormatter, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { shapeOf, triggerOf } from '../../../scenario-schema/check/rules.ts';
import { RULE_SHAPE_NAMES, type Rule, type RuleShape } from '../../../scenario-schema/format/rule.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { Select } from '../../_ui/Select.tsx';
import styles from './Builder.module.css';
import { Faults } from './Faults.tsx';
import { LossDialog } from './LossDialog.tsx';
import { lostParts, reshaped, retrigger, TRIGGERS } from './model/shapes.ts';
import { TextField } from './TextField.tsx';
import { useEditAt, useValueAt } from './use-file.ts';
import { useLabels } from './use-labels.ts';

/** What kind of rule it is, and what it hangs on. A change that would drop work asks first. */
export function ShapeFields({ rule, path }: { readonly rule: Rule; readonly path: Path }): ReactNode {
  const t = useTranslations('editor.builder');
  const format = useFormatter();
  const [, setRule] = useValueAt<Rule>(path);
  const editRule = useEditAt<Rule>(path);
  const labels = useLabels(path);
  const [wanted, setWanted] = useState<RuleShape>();
  const shape = shapeOf(rule);
  const label = t('rule.firstAction');
  const lost = wanted ? lostParts(rule, wanted, label).map((part) => t(`reshape.parts.${part}`)) : [];

  function reshape(picked: RuleShape): void {
    setRule(reshaped(rule, picked, label));
  }

  function triggerField(): ReactNode {
    if (shape === 'action') return <TextField path={[...path, shape]} label={t('triggers.action')} required />;
    const { name } = triggerOf(rule);
    const words = Object.entries(TRIGGERS[shape]).map(([value, word]) => ({
      value,
      ...labels.word(`${shape}.${value}`, word),
    }));
    return (
      <div data-path={pointerOf([...path, shape])}>
        <Select
          label={t(`triggers.${shape}`)}
          help={words.find(({ value }) => value === name)?.help}
          value={name}
          options={words}
          onChange={(picked) => editRule((each) => retrigger(each, picked))}
        />
        <Faults path={[...path, shape]} />
      </div>
    );
  }

  return (
    <div className={styles.pair}>
      <Select
        label={t('rule.shape')}
        value={shape}
        options={RULE_SHAPE_NAMES.map((value) => ({ value, label: t(`shapes.${value}`) }))}
        onChange={(picked) => (lostParts(rule, picked, label).length > 0 ? setWanted(picked) : reshape(picked))}
      />
      {triggerField()}
      <LossDialog
        open={wanted !== undefined}
        title={t('reshape.title')}
        onChange={() => wanted && reshape(wanted)}
        onClose={() => setWanted(undefined)}
      >
        {t('reshape.loses', { parts: format.list(lost) })}
      </LossDialog>
    </div>
  );
}
