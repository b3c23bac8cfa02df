import type { Yields } from './survey.ts';

/** What some hexes pay, against what as many average hexes of the board would. */
export interface Share {
  /** Those that pay. */
  readonly hexes: number;
  readonly pips: number;
  readonly fairShare: number;
}

/** The share of the hexes that `isAmong` picks. */
export function shareOf({ pips }: Yields, isAmong: (hex: number) => boolean): Share {
  let [hexes, own, allHexes, all] = [0, 0, 0, 0];
  for (let hex = 0; hex < pips.length; hex++) {
    if (pips[hex] === 0) continue;
    allHexes += 1;
    all += pips[hex];
    if (!isAmong(hex)) continue;
    hexes += 1;
    own += pips[hex];
  }
  return { hexes, pips: own, fairShare: hexes === 0 ? 0 : (all * hexes) / allHexes };
}
