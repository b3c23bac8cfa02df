import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Effect } from '../../../scenario-schema/format/rule.ts';
import type { Parameter } from '../../../scenario-schema/language/effects.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { AddButton } from './AddButton.tsx';
import { Amounts } from './Amounts.tsx';
import styles from './Builder.module.css';
import { CandidatesField } from './CandidatesField.tsx';
import { ConditionField } from './ConditionField.tsx';
import { EffectList } from './EffectList.tsx';
import { defaultFor } from './model/chain.ts';
import { slotOf, wordOfEffect } from './model/effects.ts';
import { CONDITION, isCondition } from './model/offers.ts';
import { BindingField, NameMenu, NamesField } from './NameParameters.tsx';
import { TextField } from './TextField.tsx';
import { useSettingAt, useValueAt } from './use-file.ts';
import { useLabels } from './use-labels.ts';
import { ValueField } from './ValueField.tsx';

interface PartProps {
  readonly path: Path;
  readonly label: string;
}

function CardsField({ path, label, parameter }: PartProps & { readonly parameter: Parameter }): ReactNode {
  const t = useTranslations('editor.builder');
  const [cards, setCards] = useValueAt<object | string>(path);
  const goods = useSettingAt(path).scope.known.lists.resource;
  if (isObject(cards)) return <Amounts path={path} label={label} empty={`'${goods[0]}'`} />;
  const named = goods.find((good) => cards === `'${good}'`);
  const hand = named && { [named]: 1, [goods[named === goods[0] ? 1 : 0]]: 1 };
  return (
    <>
      <ValueField path={path} label={label} slot={slotOf(parameter)} />
      {hand && (
        <div className={styles.last}>
          <AddButton onClick={() => setCards(hand)}>{t('addCards')}</AddButton>
        </div>
      )}
    </>
  );
}

function ConditionsField({ path, label, help }: PartProps & { readonly help: string }): ReactNode {
  const t = useTranslations('editor.builder.conditions');
  const [conditions = [], setConditions] = useValueAt<string[]>(path);
  const setting = useSettingAt([...path, conditions.length]);
  return (
    <div className={styles.wide}>
      {conditions.map((_, index) => (
        <ConditionField
          key={index}
          path={[...path, index]}
          label={t('row', { label, position: index + 1 })}
          help={index === 0 ? help : undefined}
          onEmpty={() => setConditions(conditions.length > 1 ? conditions.toSpliced(index, 1) : undefined)}
        />
      ))}
      <div className={styles.buttons}>
        <AddButton onClick={() => setConditions([...conditions, defaultFor(CONDITION, setting) ?? 'true'])}>
          {label}
        </AddButton>
      </div>
    </div>
  );
}

interface ParameterFieldProps {
  readonly effect: Effect;
  readonly path: Path;
  readonly parameter: Parameter;
}

/** The form of one field of an effect, by how the vocabulary declares it. */
export function ParameterField({ effect, path, parameter }: ParameterFieldProps): ReactNode {
  const field = String(path.at(-1));
  const { name, word } = wordOfEffect(effect);
  const { label, help } = useLabels(path).parameter(name, field, parameter);
  const { optional } = parameter;
  const part = { path, label };
  switch (parameter.form) {
    case 'expression': {
      const { fallback } = parameter;
      const slot = slotOf(parameter);
      if (isCondition(slot) && !fallback) return <ConditionField {...part} required={!optional} />;
      // A hand has its own amounts, which this one would multiply.
      const hasHand = word.params[name].form === 'cards' && isObject(effect[name]);
      if (hasHand && field === 'amount' && !(field in effect)) return null;
      return <ValueField {...part} slot={slot} fallback={fallback} optional={optional && !fallback} />;
    }
    case 'name':
      return <NameMenu {...part} type={parameter.of} />;
    case 'names':
      return <NamesField {...part} type={parameter.of} />;
    case 'cards':
      return <CardsField {...part} parameter={parameter} />;
    case 'candidates':
      return <CandidatesField {...part} asks={Object.values(word.params).some(({ form }) => form === 'text')} />;
    case 'binding':
      return <BindingField {...part} />;
    case 'conditions':
      return <ConditionsField {...part} help={help} />;
    case 'effects':
      return <EffectList {...part} optional={optional} slight={optional} />;
    case 'text':
      return <TextField {...part} required={!optional} />;
  }
}
