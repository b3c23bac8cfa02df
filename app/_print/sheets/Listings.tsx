import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Listing } from '../../../engine/print/listings.ts';
import styles from './Sheets.module.css';

/** Entries of up to this many characters go in narrow columns. */
const SHORT = 22;

export function Listings({ listings }: { readonly listings: readonly Listing[] }): ReactNode {
  const t = useTranslations('print.listings');
  return listings.map(({ kind, name, entries }, at) => (
    <div key={at} className={styles.listing}>
      <h3>{t(kind, { name, stacked: `${new Set(entries.map(({ place }) => place)).size < entries.length}` })}</h3>
      <ul data-short={entries.every(({ place = '', what }) => place.length + what.length <= SHORT)}>
        {entries.map(({ place, what }, index) => (
          <li key={index}>
            <b>{place === undefined ? `${index + 1})` : `${place}:`}</b> {what}
          </li>
        ))}
      </ul>
    </div>
  ));
}
