/** Answers drawn over the board. */
import type { ReactNode } from 'react';
import type { ShipReading } from '../../../engine/designing/readings.ts';
import { outlineOf } from '../../../engine/picture/outline.ts';
import { centerOf } from '../../../engine/picture/plane.ts';
import styles from './Designer.module.css';

const BADGE_RADIUS = 27;

/** Each place has a ring of its own, so that they can be counted and what stands there still shows. */
export function Rings({ places }: { readonly places: readonly string[] }): ReactNode {
  return places.map((place) => {
    const { d, transform } = outlineOf(place);
    return (
      <g key={place} transform={transform} className={styles.ring} data-ringed={place}>
        <path d={d} />
        <path d={d} />
      </g>
    );
  });
}

/** The numbers of the list. A ship that can move has a round badge, and any other a square one. */
export function ShipMarks({ ships }: { readonly ships: readonly ShipReading[] }): ReactNode {
  return ships.map(({ at, to }, index) => {
    const { x, y } = centerOf(at);
    const free = to.length > 0;
    const [corner, side] = [-BADGE_RADIUS, 2 * BADGE_RADIUS];
    return (
      <g key={at} transform={`translate(${x} ${y - BADGE_RADIUS})`} className={styles.shipMark} data-free={free}>
        <rect x={corner} y={corner} width={side} height={side} rx={free ? BADGE_RADIUS : 4} />
        <text y={13}>{index + 1}</text>
      </g>
    );
  });
}
