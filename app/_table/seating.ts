/** Who sits at a table. */
import type { BotName } from '../../engine/bots/bots.ts';

export type Player = 'person' | BotName;

export interface Seat {
  readonly player: Player;
  /** Without one, a seat goes by its color. */
  readonly name?: string;
}

export function peopleAt(seats: readonly Seat[]): number[] {
  return [...seats.keys()].filter((seat) => seats[seat].player === 'person');
}
