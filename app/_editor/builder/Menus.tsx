import { useTranslations } from 'next-intl';
import { Fragment, type ReactNode } from 'react';
import { isList, LARGEST_NUMBER } from '../../../scenario-schema/language/types.ts';
import { NumberField } from '../../_ui/NumberField.tsx';
import styles from './Builder.module.css';
import { Clauses } from './Clauses.tsx';
import { Menu } from './Menu.tsx';
import { holdsWanted, leadsTo, type Step, settle, stepsOf, withItem } from './model/chain.ts';
import {
  accepts,
  isCondition,
  type Offer,
  type OfferGroup,
  type Setting,
  type Slot,
  stepsAfter,
} from './model/offers.ts';
import { arrowOf, isOperator, type Link, linksOf, NUMBER, printArrow, printLinks } from './model/syntax.ts';
import type { Labels } from './use-labels.ts';

export interface MenusProps {
  readonly label: string;
  readonly slot: Slot;
  readonly setting: Setting;
  readonly labels: Labels;
  readonly onChange: (source: string) => void;
}

const GROUP_ORDER: readonly OfferGroup[] = ['variables', 'options', 'game', 'tests', 'parts', 'sums'];

/** Names lead the menu of a value. In that of a condition they are just "yes" and "no", and come last. */
function inMenuOrder(offers: readonly Offer[], slot: Slot): Offer[] {
  const namesLead = !isCondition(slot) && offers.some(({ group, key }) => group === 'names' && key !== 'null');
  const order = namesLead ? ['names', ...GROUP_ORDER] : [...GROUP_ORDER, 'names'];
  return offers.toSorted((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
}

/** The right side of a `sum` does not offer to go on, since the sum itself does so at the same spot. */
function Argument({
  source,
  sum,
  ...props
}: MenusProps & { readonly source: string; readonly sum: boolean }): ReactNode {
  const t = useTranslations('editor.builder');
  const { slot, onChange } = props;
  const arrow = slot.item && arrowOf(source);
  if (!slot.item || !arrow) {
    const bracketed = linksOf(source)?.some(({ key }) => isOperator(key));
    return (
      <div className={bracketed ? styles.bracketed : styles.inline}>
        <Menus {...props} steps={stepsOf(source, slot, props.setting) ?? []} open={!sum} />
      </div>
    );
  }
  const setting = withItem(props.setting, arrow.item, slot.item);
  const change = (body = 'true'): void => onChange(printArrow({ ...arrow, body }));
  return (
    <div className={styles.each}>
      <p className={styles.note} data-item={arrow.item}>
        {t('eachIsCalled', { name: arrow.item })}
      </p>
      {isCondition(slot) ? (
        <Clauses label={props.label} labels={props.labels} setting={setting} source={arrow.body} onChange={change} />
      ) : (
        <div className={styles.chain}>
          <Menus {...props} setting={setting} steps={stepsOf(arrow.body, slot, setting) ?? []} open onChange={change} />
        </div>
      )}
    </div>
  );
}

/** An expression as one menu after another. With `open`, a last menu offers to go on from a value that would do. */
export function Menus(props: MenusProps & { readonly steps: readonly Step[]; readonly open?: boolean }): ReactNode {
  const { label, steps, slot, setting, labels, open, onChange } = props;
  const t = useTranslations('editor.builder');
  const labelAt = (index: number): string => (index === 0 ? label : t('part', { label, position: index + 1 }));

  function put(index: number, link: Link): void {
    const links = (steps as readonly Link[]).toSpliced(index, 1, link);
    onChange(settle(links, index, slot, setting) ?? printLinks(links.slice(0, index + 1)));
  }

  function pick(index: number, key: string): void {
    if (key) put(index, { key, args: steps[index]?.args ?? [] });
    else onChange(printLinks(steps.slice(0, index)));
  }

  function furtherOffers(): Offer[] {
    const last = steps.at(-1);
    if (!last || last.offer.group === 'names' || isCondition(slot) || !(open || isList(last.gives.type))) return [];
    return stepsAfter(last.gives, setting).filter(
      (each) => (slot.types.length === 0 || holdsWanted(each, slot)) && leadsTo(each, slot, setting),
    );
  }

  const [min, max] = (steps.length === 1 && slot.range) || [-LARGEST_NUMBER, LARGEST_NUMBER];
  const further = furtherOffers();
  // The menu that goes on is the next step's own, so that it keeps the focus when a step is picked from it.
  const places = further.length > 0 ? [...steps, undefined] : steps;
  return places.map((step, index) => (
    <Fragment key={index}>
      <Menu
        label={labelAt(index)}
        value={step?.key ?? ''}
        offers={inMenuOrder(
          step?.offers.filter((each) => each === step.offer || leadsTo(each, slot, setting)) ?? further,
          slot,
        )}
        none={index > 0 && accepts(slot, steps[index - 1].gives.type) ? t(step ? 'noFurther' : 'further') : undefined}
        labels={labels}
        onChange={(key) => pick(index, key)}
      />
      {step?.key === NUMBER && (
        <NumberField
          {...{ min, max }}
          label={t('numberOf', { label })}
          hideLabel
          className={styles.number}
          value={Number(step.args[0])}
          onChange={(number) => put(index, { key: NUMBER, args: [String(number)] })}
        />
      )}
      {step?.slots.map((argument, position) => (
        <Argument
          key={position}
          {...{ setting, labels }}
          label={t('argument', { label, word: labels.offer(step.offer), position: position + 1 })}
          slot={argument}
          sum={step.offer.group === 'sums'}
          source={step.args[position]}
          onChange={(source) => put(index, { key: step.key, args: step.args.with(position, source) })}
        />
      ))}
    </Fragment>
  ));
}
