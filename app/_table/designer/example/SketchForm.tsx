import { useTranslations } from 'next-intl';
import { type FormEvent, type ReactNode, useState } from 'react';
import { type ExampleSketch, finishExample, type MetRefusal } from '../../../../engine/designing/example-of.ts';
import type { Expectation } from '../../../../engine/designing/expectations.ts';
import { wordMove } from '../../../../engine/rulebook/narration/move-phrases.ts';
import type { Example } from '../../../../scenario-schema/format/example.ts';
import { Checkbox } from '../../../_ui/Checkbox.tsx';
import { Field } from '../../../_ui/Field.tsx';
import { Notice } from '../../../_ui/Notice.tsx';
import { Select } from '../../../_ui/Select.tsx';
import { wordReason } from '../../game-words.ts';
import { useBench } from '../bench.ts';
import styles from '../Designer.module.css';
import { useFactWords } from './use-fact-words.ts';

interface SketchFormProps {
  readonly id: string;
  /** `null` if no example can start at the chosen point. */
  readonly sketch: ExampleSketch | null;
  /** The field that chooses that point. */
  readonly start: ReactNode;
  readonly onSave: (example: Example) => void;
}

export function SketchForm({ id, sketch, start, onSave }: SketchFormProps): ReactNode {
  const t = useTranslations('designer.example');
  const { w, facts } = useBench().table;
  const wordFact = useFactWords(w);
  const [title, setTitle] = useState('');
  const [rule, setRule] = useState('');
  const [ticks, setTicks] = useState<Readonly<Record<string, boolean>>>({});
  const [lacks, setLacks] = useState<'title' | 'content'>();
  const { refusals = [], expectations = [] } = sketch ?? {};
  const keyOf = ({ at, step }: MetRefusal): string => JSON.stringify([at, step]);
  const isKept = (refusal: MetRefusal): boolean => ticks[keyOf(refusal)] ?? true;
  const isExpected = ({ expression, changed }: Expectation): boolean => ticks[expression] ?? changed;
  const tick = (key: string, label: string, checked: boolean): ReactNode => (
    <Checkbox key={key} label={label} checked={checked} onChange={(on) => setTicks({ ...ticks, [key]: on })} />
  );
  const ticksOf = (changed: boolean): ReactNode[] =>
    expectations
      .filter((each) => each.changed === changed)
      .map((each) => tick(each.expression, wordFact(each.fact), isExpected(each)));

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (!sketch) return;
    const { title: name, ...rest } = finishExample(
      sketch,
      title.trim(),
      refusals.filter(isKept),
      expectations.filter(isExpected),
    );
    const lacking = name === '' ? 'title' : rest.steps.length === 0 ? 'content' : undefined;
    setLacks(lacking);
    if (lacking === 'title') event.currentTarget.querySelector('input')?.focus();
    if (!lacking) onSave({ title: name, ...(rule && { rule }), ...rest });
  }

  const changes = ticksOf(true);
  return (
    <form id={id} className={styles.sketch} onSubmit={submit}>
      <Field
        label={t('name')}
        value={title}
        error={lacks === 'title' ? t('needsTitle') : undefined}
        onChange={setTitle}
      />
      {start}
      {facts.ruleKeys.length > 0 && (
        <Select
          label={t('rule')}
          value={rule}
          options={[
            { value: '', label: t('noRule') },
            ...facts.ruleKeys.map((value) => ({ value, label: w.rule(value) })),
          ]}
          onChange={setRule}
        />
      )}
      {!sketch && <Notice tone="warning">{t('unfaithful')}</Notice>}
      {refusals.length > 0 && (
        <fieldset>
          <legend>{t('refusals')}</legend>
          {refusals.map((refusal) => {
            const { seat, move, why } = refusal;
            const sentence = w.t('example.refused', { seat: w.terms.seat(seat), move: wordMove(move, w) });
            const reason = wordReason(why, w);
            return tick(keyOf(refusal), `${sentence} ${reason}`, isKept(refusal));
          })}
        </fieldset>
      )}
      {sketch && (
        <fieldset>
          <legend>{t('expectations')}</legend>
          {changes}
          <details open={changes.length === 0}>
            <summary>{t('unchanged')}</summary>
            {ticksOf(false)}
          </details>
        </fieldset>
      )}
      {lacks === 'content' && <Notice tone="error">{t('needsContent')}</Notice>}
    </form>
  );
}
