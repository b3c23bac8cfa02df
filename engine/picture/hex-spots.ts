/** How the things that stand on one hex share it, clear of its number and of the pieces on its rim. */
import type { Point } from '../../scenario-schema/geometry/points.ts';
import type { HexView } from '../game/view-types.ts';
import type { Looks } from './looks.ts';
import { centerOf, stepFrom } from './plane.ts';
import type { Stage } from './stage.ts';
import type { Pose } from './stamps.ts';

type Occupant = 'robber' | 'pirate' | 'badges' | 'merchant';

/** The hex's own number, and those that its terrain always pays on. */
export function numbersOf({ terrain, number }: HexView, looks: Looks): number[] {
  const printed = (terrain !== undefined && looks.terrains.get(terrain)?.numbers) || [];
  return [...new Set([number ?? [], printed].flat())].sort((a, b) => a - b);
}

export function showsNumber(hex: HexView, looks: Looks): boolean {
  return hex.numberFaceDown === true || numbersOf(hex, looks).length > 0;
}

const ORIGIN: Point = { x: 0, y: 0 };
/** Only the spot above the number is out of every city's reach. The others are for small things. */
const ROUND_NUMBER: readonly Pose[] = [
  { x: 0, y: -39, scale: 0.8 },
  { x: 55, y: -2, scale: 0.66 },
  { x: -55, y: -2, scale: 0.66 },
  { x: 0, y: 64, scale: 0.5 },
];

function occupantsOf({ view, badges }: Stage, hex: string): Occupant[] {
  const present = {
    robber: view.robber === hex,
    pirate: view.pirate === hex,
    badges: badges.has(hex),
    merchant: view.merchant?.at === hex,
  };
  return (Object.keys(present) as Occupant[]).filter((occupant) => present[occupant]);
}

function middleIsTaken({ view, looks }: Stage, name: string): boolean {
  const hex = view.hexes[name] ?? {};
  const hasEmblem = view.undealt === true && hex.region !== undefined && hex.terrain === undefined;
  return hasEmblem || showsNumber(hex, looks);
}

/** From the middle of the hex, one for each occupant. */
function offsetsOn(stage: Stage, hex: string): Pose[] {
  const count = occupantsOf(stage, hex).length;
  const ranks = Array.from({ length: count }, (_, index) => index - (count - 1) / 2);
  const sign = stage.signs.get(hex);
  if (sign) return ranks.map((rank) => ({ ...stepFrom(ORIGIN, sign.angle + rank * 75, 50), scale: 0.7 }));
  if (middleIsTaken(stage, hex)) return ROUND_NUMBER.slice(0, count);
  const scale = [1, 0.8, 0.62, 0.5][count - 1];
  return ranks.map((rank) => ({ x: rank * 76 * scale, y: 12, scale }));
}

export function spotOnHex(stage: Stage, hex: string, occupant: Occupant): Pose {
  const center = centerOf(hex);
  const { x, y, scale } = offsetsOn(stage, hex)[occupantsOf(stage, hex).indexOf(occupant)];
  return { x: center.x + x, y: center.y + y, scale };
}

const LABEL_SPOTS: readonly Point[] = [
  { x: 0, y: -58 },
  { x: 0, y: 58 },
  { x: -54, y: 0 },
  { x: 54, y: 0 },
];

/** Clear of a stack of tokens in the middle, and of the tray of a claimed one above the number. */
const AT_FOOT: Point = { x: 0, y: 70 };

function labelOffset(stage: Stage, hex: string): Point {
  const taken = offsetsOn(stage, hex);
  const sign = stage.signs.get(hex);
  if (sign) {
    const obstacles = [...taken, stepFrom(ORIGIN, sign.angle, -15)];
    const room = ({ x, y }: Point): number => Math.min(...obstacles.map((at) => Math.hypot(at.x - x, at.y - y)));
    return LABEL_SPOTS.reduce((best, spot) => (room(spot) > room(best) + 1 ? spot : best));
  }
  const isCrowded = taken.length > 2 || stage.view.tokens[hex]?.some(({ claimedBy }) => claimedBy !== undefined);
  if (middleIsTaken(stage, hex) && taken.length > 0) return isCrowded ? AT_FOOT : { x: -54, y: -6 };
  if (showsNumber(stage.view.hexes[hex], stage.looks)) return { x: 0, y: -40 };
  // The icon of a scenario's own terrain stands at the top of its hex.
  if (stage.looks.terrains.get(stage.view.hexes[hex].terrain ?? '')?.icon !== undefined) return AT_FOOT;
  const isOpenWater = stage.view.hexes[hex].terrain !== undefined && !stage.land.has(hex) && taken.length === 0;
  return isOpenWater ? ORIGIN : LABEL_SPOTS[0];
}

export function labelSpot(stage: Stage, hex: string): Point {
  const [center, { x, y }] = [centerOf(hex), labelOffset(stage, hex)];
  return { x: center.x + x, y: center.y + y };
}
