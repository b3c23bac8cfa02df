import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { EventPlan } from '../../engine/events/plan-event.ts';
import { fixturesOf } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import styles from './Events.module.css';
import { TableLinks } from './TableLinks.tsx';
import { TableNotes } from './TableNotes.tsx';
import { useEventWords } from './use-event-words.ts';

interface ScheduleTableProps {
  readonly pack: Pack;
  readonly plan: EventPlan | undefined;
  readonly showSeeds?: boolean;
  /** On screen, each table leads to its rules and its game. */
  readonly linked?: boolean;
}

export function ScheduleTable({ pack, plan, showSeeds, linked }: ScheduleTableProps): ReactNode {
  const t = useTranslations('events.columns');
  const words = useEventWords(pack);
  const isSeedOnCard = (round: number, table: number): boolean => {
    const planned = plan?.[round][table];
    return planned !== undefined && 'card' in planned && planned.card.seed !== undefined;
  };
  return (
    <table className={styles.grid}>
      <thead>
        <tr>
          <th scope="col">{t('table')}</th>
          <th scope="col">{t('scenario')}</th>
          <th scope="col">{t('game')}</th>
          {showSeeds && <th scope="col">{t('seed')}</th>}
        </tr>
      </thead>
      {pack.rounds.map((each, round) => (
        <tbody key={round}>
          <tr>
            <th scope="rowgroup" colSpan={showSeeds ? 4 : 3}>
              {words.round(round)}
            </th>
          </tr>
          {fixturesOf(each).map((fixture, table) => (
            <tr key={table}>
              <th scope="row">{table + 1}</th>
              <td>{words.scenario(fixture.scenario)}</td>
              <td>
                {words.seating(fixture)} · <TableNotes table={plan?.[round][table]} />
                {linked && (
                  <TableLinks
                    scenario={pack.scenarios[fixture.scenario]}
                    fixture={fixture}
                    where={`${words.round(round)} · ${words.tables([table])}`}
                    playable={showSeeds || isSeedOnCard(round, table)}
                  />
                )}
              </td>
              {showSeeds && (
                <td>
                  <code>{fixture.seed}</code>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}
