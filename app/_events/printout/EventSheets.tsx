import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { EventPlan } from '../../../engine/events/plan-event.ts';
import type { Paper } from '../../../engine/print/paper.ts';
import { fixturesOf } from '../../../scenario-schema/events/schedule.ts';
import { fingerprintOfPack } from '../../../scenario-schema/events/write-pack.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import { Printout } from '../../_print/paper/Printout.tsx';
import { type Frame, Sheet } from '../../_print/paper/Sheet.tsx';
import { KeySheet } from '../../_print/sheets/KeySheet.tsx';
import { SheetHeading } from '../../_print/sheets/SheetHeading.tsx';
import { BoxesTable } from '../BoxesTable.tsx';
import { ScheduleTable } from '../ScheduleTable.tsx';
import { useEventWords } from '../use-event-words.ts';
import { CardSheets } from './CardSheets.tsx';
import styles from './Cards.module.css';

export const PARTS = ['overview', 'cards', 'key'] as const;
export type Part = (typeof PARTS)[number];

interface EventSheetsProps {
  readonly pack: Pack;
  readonly plan: EventPlan;
  readonly paper: Paper;
  readonly parts: readonly Part[];
  /** The rounds whose cards and keys are printed. */
  readonly rounds: readonly number[];
  /** The one table whose cards are printed, as after a correction. */
  readonly only?: number;
}

/** One for each deal of a round that hides something. */
function Keys({
  frame,
  pack,
  plan,
  round,
}: Pick<EventSheetsProps, 'pack' | 'plan'> & { readonly frame: Frame; readonly round: number }): ReactNode {
  const words = useEventWords(pack);
  const fixtures = fixturesOf(pack.rounds[round]);
  const deals = plan[round].map(
    (table, index) => 'card' in table && table.key && JSON.stringify([fixtures[index].scenario, table.key]),
  );
  return plan[round].map((table, first) => {
    if (!('card' in table) || !table.key || deals.indexOf(deals[first]) !== first) return null;
    const tables = [...deals.keys()].filter((index) => deals[index] === deals[first]);
    const { scenario } = fixtures[first];
    const where = [words.round(round), words.tables(tables), words.scenario(scenario)].join(' · ');
    return <KeySheet key={first} frame={frame} scenario={pack.scenarios[scenario]} secrets={table.key} table={where} />;
  });
}

export function EventSheets({ pack, plan, paper, parts, rounds, only }: EventSheetsProps): ReactNode {
  const t = useTranslations('events');
  const words = useEventWords(pack);
  const fingerprint = useMemo(() => fingerprintOfPack(pack), [pack]);
  const frame = { paper, imprint: { title: words.title, authors: pack.organizers ?? [], fingerprint } };
  return (
    <Printout>
      {parts.includes('overview') && (
        <Sheet {...frame} label={t('print.parts.overview')} className={styles.overview}>
          <SheetHeading title={t('boxes.title')} />
          <BoxesTable pack={pack} plan={plan} />
          <SheetHeading title={t('tabs.schedule')} />
          <ScheduleTable pack={pack} plan={plan} />
        </Sheet>
      )}
      {parts.includes('cards') &&
        rounds.flatMap((round) =>
          plan[round].map(
            (dealt, table) =>
              'card' in dealt &&
              (only ?? table) === table && (
                <CardSheets key={`${round} ${table}`} {...{ frame, pack, round, table, dealt }} />
              ),
          ),
        )}
      {parts.includes('key') && (
        <Sheet {...frame} label={t('print.seeds')} className={styles.overview}>
          <SheetHeading title={t('print.seeds')}>
            <b>{t('print.keepAway')}</b>
          </SheetHeading>
          <ScheduleTable pack={pack} plan={plan} showSeeds />
        </Sheet>
      )}
      {parts.includes('key') && rounds.map((round) => <Keys key={round} {...{ frame, pack, plan, round }} />)}
    </Printout>
  );
}
