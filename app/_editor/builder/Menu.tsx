import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Labeled } from '../../_ui/Labeled.tsx';
import styles from './Builder.module.css';
import type { Offer, OfferGroup } from './model/offers.ts';
import type { Labels } from './use-labels.ts';

interface MenuProps {
  readonly label: string;
  readonly offers: readonly Offer[];
  /** Empty for none. */
  readonly value: string;
  /** The label of choosing none, where that is allowed. */
  readonly none?: string;
  readonly labels: Labels;
  readonly onChange: (key: string) => void;
}

/** One choice of an expression, grouped in the order in which the groups first come. */
export function Menu({ label, offers, value, none, labels, onChange }: MenuProps): ReactNode {
  const t = useTranslations('editor.builder.groups');
  const groups = [...new Set(offers.map(({ group }) => group))];
  const optionsOf = (group: OfferGroup): ReactNode =>
    offers
      .filter((offer) => offer.group === group)
      .map((offer) => (
        <option key={offer.key} value={offer.key}>
          {labels.offer(offer)}
        </option>
      ));
  return (
    <Labeled label={label} hideLabel className={value ? styles.menu : styles.further}>
      {(control) => (
        <select
          {...control}
          value={value}
          title={value ? undefined : label}
          onChange={(event) => onChange(event.target.value)}
        >
          {none && <option value="">{none}</option>}
          {groups.length === 1
            ? optionsOf(groups[0])
            : groups.map((group) => (
                <optgroup key={group} label={t(group)}>
                  {optionsOf(group)}
                </optgroup>
              ))}
        </select>
      )}
    </Labeled>
  );
}
