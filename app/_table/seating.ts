/** Who sits at a table. */
import type { BotName } from '../../engine/bots/bots.ts';

export type Player = 'person' | BotName;

export interface Seat {
  readonly player: Player;
  /** Without one, a seat goes by its color. */
  readonly name?: string;
}

/** Listed here, since the engine's own list would bring the bots into the page. */
const KNOWN: Record<Player, true> = { person: true, planner: true, random: true };
export const PLAYERS = Object.keys(KNOWN) as Player[];

export function peopleAt(seats: readonly Seat[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat].player === 'person');
}

/** Cuts the seats to a count, or fills them up with the kind of bot that sits last. */
export function seatsFor(count: number, seats: readonly Seat[] = []): Seat[] {
  const player = seats.findLast((seat) => seat.player !== 'person')?.player ?? 'planner';
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? { player });
}
