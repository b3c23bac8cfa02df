/** The places that an example's diagrams mark, and those that they must hold. */
import type { Example, ExampleStep } from '../../scenario-schema/format/example.ts';
import type { Move } from '../../scenario-schema/format/move.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace, parsePlace, placeOf } from '../../scenario-schema/geometry/places.ts';
import type { Reason } from '../core/reasons.ts';
import type { ExampleFrame } from '../examples/run-example.ts';
import type { ExampleScene } from './document.ts';
import { placesIn } from './narration/log.ts';

/** These concern the piece that would move, not where it would go. */
const ABOUT_THE_PIECE: readonly string[] = [
  'shipNotOpen',
  'shipTooNew',
  'oneShipPerTurn',
  'notYourShip',
  'notYourKnight',
  'knightNotReady',
] satisfies Reason[];

function placesNamed(values: readonly unknown[]): string[] {
  return values.flatMap((value) => (typeof value === 'string' && parsePlace(value)?.name) || []);
}

/** A move's places, with the one that is at fault first. */
function placesRefused(move: Move, { refusal, view }: ExampleFrame): string[] {
  if (move.type !== 'moveShip' && move.type !== 'moveKnight') return placesNamed(Object.values(move));
  const isPinned = refusal?.reason === 'pirateBlocks' && hexesAt(move.from).includes(view.board.pirate ?? '');
  const isStuck = isPinned || ABOUT_THE_PIECE.includes(refusal?.reason ?? '');
  return placesNamed(isStuck ? [move.from, move.to] : [move.to, move.from]);
}

/** The hexes that a roll names, where somebody has built. */
function hexesRolled({ log, view: { board } }: ExampleFrame): string[] {
  const sums = log.flatMap((entry) => (entry.type === 'rolled' ? entry.dice[0] + entry.dice[1] : []));
  const buildings = Object.keys(board.pieces).filter(
    (place) => placeOf(place).kind === 'corner' && board.pieces[place].piece !== 'knight',
  );
  return buildings.flatMap(hexesAt).filter((hex) => sums.includes(board.hexes[hex]?.number ?? 0));
}

export function marksOf(step: ExampleStep, frame: ExampleFrame): Pick<ExampleScene, 'highlights' | 'crossed'> {
  const [crossed, ...tried] = step.refused ? placesRefused(step.refused, frame) : [];
  const touched = [...placesNamed(Object.values(step.move ?? {})), ...frame.log.flatMap(placesIn)];
  return {
    highlights: [...new Set([...tried, ...touched, ...hexesRolled(frame)])],
    ...(crossed && { crossed: [crossed] }),
  };
}

/** The places where the position puts something other than pieces. */
function placesSet({ position = {} }: Example): string[] {
  const { hexes, tokens = {}, harbors, placeCounters, robber, pirate } = position;
  const stocked = Object.keys(tokens).filter((place) => tokens[place].length > 0);
  const named = Object.keys({ ...hexes, ...harbors, ...placeCounters });
  return [...stocked, ...named, ...(robber ? [robber] : []), ...(pirate ? [pirate] : [])].map(canonicalPlace);
}

/** One crop serves every step, so that the picture holds still. */
export function focusOf(example: Example, scenes: readonly ExampleScene[]): string[] {
  const shown = scenes.flatMap(({ board, highlights, crossed = [] }) => [
    ...Object.keys(board.pieces),
    ...highlights,
    ...crossed,
  ]);
  return [...new Set([...placesSet(example), ...shown])];
}
