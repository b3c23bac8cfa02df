/** Rules: whether their words changed, or how they work, and then in what. */
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Effect, Rule } from '../../../scenario-schema/format/rule.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';
import { titleFromId } from '../../picture/terms.ts';
import { type Difference, differences, sameValue } from './differences.ts';
import { effectWordOf, ruleMechanics } from './mechanics.ts';
import type { ToldChange } from './report-types.ts';
import { plainValue } from './tell-fields.ts';
import { both, type Pair, type Teller } from './teller.ts';

/** The labels that the format gives the fields of a rule. */
const FIELD_LABELS: Readonly<Record<string, string>> = {
  enabled: 'In play',
  let: 'Named values',
  perTurn: 'Times per turn',
};

type Fill = (text: string, side: 0 | 1) => string;

/** A value, or each entry of a table of them. */
function tellValues(teller: Teller, label: string, values: Pair<unknown>): ToldChange[] {
  if (values.every((value) => value === undefined || isObject(value))) {
    return differences<unknown>(...(values as Pair<Record<string, unknown>>)).flatMap(({ key, before, after }) =>
      tellValues(teller, teller.within(label, titleFromId(key)), [before, after]),
    );
  }
  return teller.value(
    label,
    both(values, (value) => plainValue(value, teller) ?? JSON.stringify(value)),
  );
}

function tellEffect(teller: Teller, owner: string, effects: Pair<Effect>, fill: Fill): ToldChange[] {
  const word = effectWordOf(effects[1]);
  const label = teller.within(owner, teller.say(word?.label ?? ''));
  return differences<unknown>(...effects).flatMap(({ key, before, after }) => {
    const form = word?.params[key]?.form;
    if (form === 'effects') return tellEffects(teller, owner, [before, after] as Pair<Effect[]>, fill);
    if (form === 'text') return teller.text(label, [before, after] as Pair<Text>, fill);
    if (form !== 'candidates' || !isObject(before) || !isObject(after))
      return tellValues(teller, label, [before, after]);
    return [
      ...tellValues(teller, label, [Object.keys(before), Object.keys(after)]),
      ...differences(before, after).flatMap((choice) =>
        teller.text(label, [choice.before, choice.after] as Pair<Text>, fill),
      ),
    ];
  });
}

/** While the same effects follow each other, each is compared with its counterpart. */
export function tellEffects(
  teller: Teller,
  owner: string,
  lists: Pair<Effect[] | undefined>,
  fill: Fill,
): ToldChange[] {
  const [before, after] = both(lists, (effects) => effects ?? []);
  const steps = both([before, after], (effects) =>
    effects.map((effect) => teller.say(effectWordOf(effect)?.label ?? '')),
  );
  if (sameValue(...steps)) return after.flatMap((effect, at) => tellEffect(teller, owner, [before[at], effect], fill));
  return teller.value(
    teller.within(owner, teller.say('Effects')),
    both(steps, (labels) => (labels.length > 0 ? teller.quoted(labels.join(', ')) : undefined)),
  );
}

export interface RuleWords {
  readonly titleOf: (id: string, side: 0 | 1) => string;
  readonly fill: Fill;
}

export function tellRule(teller: Teller, change: Difference<Rule>, { titleOf, fill }: RuleWords): ToldChange[] {
  const { key, how, before, after } = change;
  const label = teller.t('a.rule', { title: titleOf(key, after ? 1 : 0) });
  const [text] = teller.text(label, [before?.text, after?.text], fill);
  if (!before || !after) return [{ ...text, ...teller.told(how, { label }) }];
  const worksAlike = sameValue(ruleMechanics(before), ruleMechanics(after));
  const details = differences<unknown>(before, after).flatMap((field): ToldChange[] => {
    const values: Pair<unknown> = [field.before, field.after];
    const part = teller.within(label, teller.say(FIELD_LABELS[field.key] ?? titleFromId(field.key)));
    if (field.key === 'text') return [];
    if (field.key === 'do') return tellEffects(teller, label, values as Pair<Effect[]>, fill);
    const isText = field.key === 'title' || field.key === 'action';
    return isText ? teller.text(part, values as Pair<Text>, fill) : tellValues(teller, part, values);
  });
  if (worksAlike)
    return [...(text ? [{ ...text, sentence: `${text.sentence} ${teller.t('worksAlike')}` }] : []), ...details];
  return [{ ...text, ...teller.told(text ? 'worksOtherwise' : 'worksOtherwiseUntold', { label }) }, ...details];
}
