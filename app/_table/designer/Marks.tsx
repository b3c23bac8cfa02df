/** Answers drawn over the board. */
import type { ReactNode } from 'react';
import type { ShipReading } from '../../../engine/designing/readings.ts';
import { outlineOf } from '../../../engine/picture/outline.ts';
import { centerOf } from '../../../engine/picture/plane.ts';
import styles from './Designer.module.css';

const BADGE_RADIUS = 27;

/** Each piece of the route is ringed, so that it can be counted and its color still shows. */
export function RouteMarks({ edges }: { readonly edges: readonly string[] }): ReactNode {
  return edges.map((edge) => {
    const { d, transform } = outlineOf(edge);
    return (
      <g key={edge} transform={transform} className={styles.routeMark} data-route={edge}>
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
