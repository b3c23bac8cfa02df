/** What the tab draws over the board, on the plane where a hex's side is 100. */
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BalanceReport } from '../../../engine/analysis/balance/report.ts';
import type { Locks } from '../../../engine/analysis/balance/shuffling.ts';
import { centerOf } from '../../../engine/picture/plane.ts';
import { seatColor } from '../../../engine/picture/seats.ts';
import { HeatSpot, HeatTag } from '../../_board/Heat.tsx';
import styles from './HeatMap.module.css';

/** The fewest pips of each step of the heat scale. */
export const HEAT_STEPS = [1, 4, 6, 8, 10, 12];

function at(place: string): string {
  const { x, y } = centerOf(place);
  return `translate(${x} ${y})`;
}

export function HeatMarks({ corners }: Pick<BalanceReport, 'corners'>): ReactNode {
  return Object.entries(corners).map(
    ([corner, pips]) =>
      pips > 0 && (
        <HeatSpot key={corner} place={corner} step={HEAT_STEPS.findLastIndex((least) => pips >= least)}>
          <HeatTag text={`${pips}`} />
        </HeatSpot>
      ),
  );
}

export function DraftMarks({ draft }: Pick<BalanceReport, 'draft'>): ReactNode {
  return draft.seats.flatMap(({ corners }, seat) =>
    corners.map((corner) => (
      <HeatSpot key={corner} place={corner}>
        <circle r={38} style={{ fill: seatColor(seat) }} />
        <circle r={23} />
        <text>{seat + 1}</text>
      </HeatSpot>
    )),
  );
}

/** A lock on the left holds the terrain, and a small one on the token holds the number alone. */
export function LockMarks({
  locks,
  movable,
}: {
  readonly locks: Locks;
  readonly movable: readonly string[];
}): ReactNode {
  const [terrains, numbers] = [new Set(locks.terrains), new Set(locks.numbers)];
  return movable
    .filter((hex) => terrains.has(hex) || numbers.has(hex))
    .map((hex) => (
      <g key={hex} transform={at(hex)}>
        <g transform={terrains.has(hex) ? 'translate(-58 0)' : 'translate(42 8) scale(0.8)'} className={styles.lock}>
          <rect x={-19} y={-20} width={38} height={40} rx={8} />
          <Lock x={-14} y={-14} size={28} strokeWidth={2.75} />
        </g>
      </g>
    ));
}
