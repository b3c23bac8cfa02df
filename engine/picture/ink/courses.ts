/** A channel in black line: two banks, broken where its course is only staked out. */
import { coursePath } from '../art/channel.ts';
import type { Stretch } from '../channels.ts';
import { group, line, type Shape } from '../shape.ts';
import { BLACK, WHITE } from './signs.ts';

const WIDTH = 30;
const BANK = 3;

function between(dug: string, staked: string): Shape[] {
  return [
    line(dug, BLACK, WIDTH, { strokeLinecap: 'butt' }),
    line(staked, BLACK, WIDTH, { strokeLinecap: 'butt', strokeDasharray: '11 6' }),
    line(dug + staked, WHITE, WIDTH - 2 * BANK),
  ];
}

export function coursesOf(stretches: readonly Stretch[]): Shape[] {
  if (stretches.length === 0) return [];
  const pathOf = (isDug: boolean): string =>
    stretches
      .filter(({ bed }) => (bed !== undefined) === isDug)
      .map(coursePath)
      .join('');
  return between(pathOf(true), pathOf(false));
}

export function courseSign(isDug: boolean): Shape {
  const path = 'M-31 0H31';
  return group(isDug ? between(path, '') : between('', path));
}
