/** What can be read off a position to settle a dispute. Every answer comes from the rules, asked on a copy. */
import type { Move } from '../../scenario-schema/format/move.ts';
import { GOODS } from '../../scenario-schema/format/names.ts';
import { sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { Game, WhyRefused } from '../game/game.ts';
import type { PointSource } from '../playtest/report-types.ts';
import { pointSourcesOf, splitPoints } from '../playtest/scores.ts';
import { routesOf } from '../rules/base/pieces.ts';
import { measureRoute } from '../rules/base/routes.ts';

/** The edges of one of the seat's longest lines: what is left once every piece that it can do without is set aside. */
export function longestRouteOf(game: Game, seat: number): string[] {
  const table = game.inspect((own) => own.clone());
  const length = table.routeLength[seat];
  const needed = [...routesOf(table, seat)].filter((edge) => {
    if (table.uncounted[edge]) return false;
    table.uncounted[edge] = 1;
    measureRoute(table, seat);
    if (table.routeLength[seat] < length) table.uncounted[edge] = 0;
    return table.uncounted[edge] === 0;
  });
  return sortPlaces(needed.map((edge) => table.grid.names.edge[edge]));
}

/** A copy in which the seat has rolled: this very turn if it has, else a fresh one. An open decision stays as it is. */
function onTurnOf(game: Game, seat: number): Game {
  const copy = game.clone();
  const isOnTurn = game.inspect(({ turn, rolled }) => turn === seat && rolled);
  if (!isOnTurn && copy.allowsChange('hand')) copy.change({ type: 'turn', seat, phase: 'main' });
  return copy;
}

/** As `onTurnOf`, with all that the bank has in the seat's hand, so that the price is no reason. */
export function trialFor(game: Game, seat: number): Game {
  const copy = onTurnOf(game, seat);
  if (!copy.allowsChange('hand')) return copy;
  const { bank, seats } = copy.view(seat);
  const cards = GOODS.map((good) => [good, Math.min(1000, (bank[good] ?? 0) + (seats[seat].hand?.[good] ?? 0))]);
  copy.change({ type: 'hand', seat, cards: Object.fromEntries(cards) });
  return copy;
}

export interface ShipReading {
  readonly at: string;
  /** Where it may go on its owner's turn. */
  readonly to: readonly string[];
  /** Why it may not be lifted, and a move that is refused for it. Without this and without `to`, it has nowhere to go. */
  readonly refusal?: { readonly why: WhyRefused; readonly move: Move };
}

export function shipsOf(game: Game, seat: number): ShipReading[] {
  const { pieces } = game.view('public').board;
  const ships = Object.keys(pieces).filter((at) => pieces[at].piece === 'ship' && pieces[at].seat === seat);
  if (ships.length === 0) return [];
  const trial = onTurnOf(game, seat);
  const moves = trial.legalMoves(seat);
  return sortPlaces(ships).map((at) => {
    const to = moves.flatMap((move) => (move.type === 'moveShip' && move.from === at ? move.to : []));
    // A ship is judged before its destination, so one that may be lifted is refused only for staying put.
    const move: Move = { type: 'moveShip', from: at, to: at };
    const why = trial.whyRefused(move, seat);
    return { at, to, ...(why && why.reason !== 'mustMove' && { refusal: { why, move } }) };
  });
}

export interface SeatReading {
  /** The sources that add or take something, hidden cards included. */
  readonly points: readonly (PointSource & { readonly points: number })[];
  readonly route: readonly string[];
  readonly ships: readonly ShipReading[];
}

export function readSeat(game: Game, seat: number): SeatReading {
  const parts = game.inspect((table) => splitPoints(table, seat));
  const sources = pointSourcesOf(game.ruleset).map((source, index) => ({ ...source, points: parts[index] }));
  return {
    points: sources.filter(({ points }) => points !== 0),
    route: longestRouteOf(game, seat),
    ships: shipsOf(game, seat),
  };
}
