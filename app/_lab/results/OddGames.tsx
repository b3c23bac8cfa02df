import { useTranslations } from 'next-intl';
import { type ReactNode, useId } from 'react';
import type { OddGame } from '../../../engine/playtest/report-types.ts';
import { Chart } from '../charts/Chart.tsx';
import { GameLink } from './links.tsx';
import styles from './Results.module.css';
import type { ReadingProps } from './reading.ts';

function Row({ game, reading }: ReadingProps & { readonly game: OddGame }): ReactNode {
  const about = useId();
  return (
    <li>
      <p id={about}>{reading.words.oddGame(game)}</p>
      <div className={styles.links}>
        <GameLink game={game.index} {...{ reading, about }} />
      </div>
    </li>
  );
}

export function OddGames({ reading }: ReadingProps): ReactNode {
  const t = useTranslations('lab.charts.odd');
  return (
    <Chart title={t('title')} lead={t('lead')}>
      <ul aria-label={t('title')} className={styles.games}>
        {reading.report.oddGames.map((game) => (
          <Row key={JSON.stringify({ ...game, index: 0, turns: 0, value: 0 })} {...{ game, reading }} />
        ))}
      </ul>
    </Chart>
  );
}
