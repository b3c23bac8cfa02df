import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { tallyRounds } from '../../engine/events/event-boxes.ts';
import type { DealtTable, EventPlan } from '../../engine/events/plan-event.ts';
import { type Translate, termsOf } from '../../engine/picture/terms.ts';
import { fixtureOf } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { nameOfPart } from '../_editor/boxes/name-of-part.ts';
import styles from './Events.module.css';

/** How many of each box to bring, and what has to be made. It needs the messages `editor.boxes`. */
export function BoxesTable({ pack, plan }: { readonly pack: Pack; readonly plan: EventPlan }): ReactNode {
  const t = useTranslations('events.boxes');
  const boxWords = useTranslations('editor.boxes') as Translate;
  const termWords = useTranslations('terms') as Translate;
  const locale = useLocale();
  const tally = (
    needsOf: (table: DealtTable, scenario: string) => [string, number][],
  ): ReturnType<typeof tallyRounds> =>
    tallyRounds(
      pack.rounds.map((round, at) =>
        plan[at].flatMap((table, index) =>
          'card' in table ? needsOf(table, fixtureOf(round, round.tables[index]).scenario) : [],
        ),
      ),
    );
  const boxes = tally((table) => table.boxes.map((id) => [boxWords(`names.${id}`), 1]));
  const toMake = tally((table, scenario) => {
    const terms = termsOf(termWords, locale, pack.scenarios[scenario]);
    return table.toMake.map((need) => [nameOfPart(need, terms, boxWords).text, need.count]);
  });
  return (
    <>
      <table className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">{t('box')}</th>
            <th scope="col">{t('needed')}</th>
            <th scope="col">{t('byRound')}</th>
          </tr>
        </thead>
        <tbody>
          {boxes.map(({ id, needed, byRound }) => (
            <tr key={id}>
              <th scope="row">{id}</th>
              <td>
                <b>{needed}</b>
              </td>
              <td>{byRound.join(' · ')}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {toMake.length > 0 && (
        <p>
          <b>{t('toMake')}</b>{' '}
          {toMake.map(({ id, needed }) => boxWords('times', { count: needed, part: id })).join(', ')}
        </p>
      )}
      <p className={styles.note}>{t('help')}</p>
    </>
  );
}
