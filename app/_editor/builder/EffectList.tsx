import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import type { Effect } from '../../../scenario-schema/format/rule.ts';
import { EFFECT_NAMES, EFFECTS, type EffectWord } from '../../../scenario-schema/language/effects.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { Button } from '../../_ui/Button.tsx';
import styles from './Builder.module.css';
import { Faults } from './Faults.tsx';
import { applyTool, focusAfterTool, ItemTools } from './ItemTools.tsx';
import { newEffect, wordOfEffect } from './model/effects.ts';
import { ParameterField } from './ParameterField.tsx';
import { type Pick, PickDialog } from './PickDialog.tsx';
import { useSettingAt, useValueAt } from './use-file.ts';
import { FIRST_FIELD, useFocusAfter } from './use-focus.ts';
import { useLabels } from './use-labels.ts';

/** The levels of the file that an effect needs for a list inside it, with an effect and its fields. */
const LEVELS_TO_NEST = 6;

function nests({ params }: EffectWord): boolean {
  return Object.values(params).some(({ form }) => form === 'effects');
}

function steers(word: EffectWord): boolean {
  return nests(word) || word.binds !== undefined;
}

interface EffectListProps {
  readonly path: Path;
  readonly label: string;
  /** An empty list is left out of the file. */
  readonly optional?: boolean;
  /** While it is empty, it is just a button with its label. */
  readonly slight?: boolean;
}

/** The effects at a path of the file, with those inside them. */
export function EffectList({ path, label, optional, slight }: EffectListProps): ReactNode {
  const t = useTranslations('editor.builder.effects');
  const [effects = [], setEffects] = useValueAt<Effect[]>(path);
  const setting = useSettingAt([...path, effects.length]);
  const labels = useLabels(path);
  const [adding, setAdding] = useState(false);
  const [frame, focusAfter] = useFocusAfter<HTMLFieldSetElement>();
  const bare = slight && effects.length === 0;

  function write(changed: Effect[], focus: readonly string[]): void {
    setAdding(false);
    focusAfter(...focus);
    setEffects(optional && changed.length === 0 ? undefined : changed);
  }

  function picks(): Pick[] {
    const names = EFFECT_NAMES.toSorted((a, b) => Number(steers(EFFECTS[a])) - Number(steers(EFFECTS[b])));
    return names.map((name): Pick => {
      const tooDeep = nests(EFFECTS[name]) && path.length + LEVELS_TO_NEST > LIMITS.nesting;
      const effect = tooDeep ? undefined : newEffect(name, setting, t('firstWords'));
      const word = labels.word(`effect.${name}`, EFFECTS[name]);
      const last = '> ol > li:last-child';
      return {
        key: name,
        heading: t(steers(EFFECTS[name]) ? 'steering' : 'doing'),
        label: word.label,
        help: effect ? word.help : t(tooDeep ? 'tooDeep' : 'lacking'),
        pick: effect && ((): void => write([...effects, effect], [`${last} ${FIRST_FIELD}`, `${last} button`])),
      };
    });
  }

  return (
    <fieldset ref={frame} className={styles.part} data-path={pointerOf(path)}>
      <legend className={bare ? 'visually-hidden' : undefined}>{label}</legend>
      {effects.length > 0 && (
        <ol className={styles.effects}>
          {effects.map((effect, index) => {
            const { name, word } = wordOfEffect(effect);
            const { label: title, help } = labels.word(`effect.${name}`, word);
            const at = [...path, index];
            return (
              <li
                key={index}
                className={nests(word) ? styles.block : styles.effect}
                aria-label={title}
                data-path={pointerOf(at)}
              >
                <div className={styles.head}>
                  <p>
                    <strong>{title}</strong> <span className={styles.note}>{help}</span>
                  </p>
                  <ItemTools
                    name={title}
                    index={index}
                    count={effects.length}
                    onUse={(tool) => write(applyTool(effects, index, tool), focusAfterTool(index, tool))}
                  />
                </div>
                <Faults path={at} />
                <div className={styles.fields}>
                  {Object.entries(word.params).map(([field, parameter]) => (
                    <ParameterField
                      key={`${name}.${field}`}
                      effect={effect}
                      path={[...at, field]}
                      parameter={parameter}
                    />
                  ))}
                </div>
              </li>
            );
          })}
        </ol>
      )}
      <div className={styles.buttons}>
        <Button
          size="small"
          variant={effects.length > 0 || bare ? 'quiet' : 'secondary'}
          icon={Plus}
          onClick={() => setAdding(true)}
        >
          {bare ? label : t('add')}
        </Button>
      </div>
      <PickDialog open={adding} title={t('add')} picks={picks} onClose={() => setAdding(false)} />
    </fieldset>
  );
}
