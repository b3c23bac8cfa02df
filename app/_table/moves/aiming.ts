/** The moves that are made by pointing at the board. It sorts the engine's legal moves by place, and judges none. */
import type { Move } from '../../../scenario-schema/format/move.ts';
import { ALL_PIECES, type AnyPiece } from '../../../scenario-schema/format/names.ts';
import { type PlaceKind, placeOf } from '../../../scenario-schema/geometry/places.ts';
import { placesOf } from '../../_board/targets.ts';
import { candidateOf, isAsked, type Situation } from './situation.ts';

/** What a person takes in hand before pointing. */
export type Tool = AnyPiece | 'moveShip' | 'knights';

/** A move from one place to another. */
export type Journey = Extract<Move, { type: 'moveShip' | 'moveKnight' }>;

export interface Aim {
  readonly tool?: Tool;
  /** The piece that has been picked up, and waits for its new place. */
  readonly lifted?: Journey;
}

/** Something to do at a place. A journey that goes nowhere stands for picking the piece up. */
export interface Option {
  readonly move: Move;
  readonly legal: boolean;
}

const KNIGHT_ORDERS = ['activate', 'promote', 'moveKnight', 'chase'] as const;

function isJourney(move: Move): move is Journey {
  return move.type === 'moveShip' || move.type === 'moveKnight';
}

export function isLift(move: Move): move is Journey {
  return isJourney(move) && move.from === move.to;
}

export function toolOf(move: Move): Tool | undefined {
  if (move.type === 'build') return move.piece;
  if (move.type === 'moveShip') return move.type;
  return KNIGHT_ORDERS.some((type) => type === move.type) ? 'knights' : undefined;
}

function kindOf(tool: Tool): PlaceKind {
  return tool === 'road' || tool === 'ship' || tool === 'moveShip' ? 'edge' : 'corner';
}

/** Where a person points first. Undefined for a move that is made by a button. */
export function placeOfMove(move: Move, { menu }: Situation): string | undefined {
  if (isJourney(move)) return move.from;
  if (move.type === 'moveRobber' || move.type === 'movePirate') return move.to ?? undefined;
  return 'at' in move ? move.at : candidateOf(move, menu)?.place;
}

function legalByPlace(situation: Situation, { tool, lifted }: Aim): [place: string, move: Move][] {
  return situation.legal.flatMap((move): [string, Move][] => {
    if (lifted) return isJourney(move) && move.from === lifted.from ? [[move.to, move]] : [];
    const place = placeOfMove(move, situation);
    if (place === undefined || (tool && toolOf(move) !== tool)) return [];
    return [[place, isJourney(move) ? { ...move, to: move.from } : move]];
  });
}

export function litPlaces(situation: Situation, aim: Aim): string[] {
  return [...new Set(legalByPlace(situation, aim).map(([place]) => place))];
}

function withTool(tool: Tool, at: string): Move[] {
  if (tool === 'moveShip') return [{ type: tool, from: at, to: at }];
  if (tool !== 'knights') return [{ type: 'build', piece: tool, at }];
  return KNIGHT_ORDERS.map((type) => (type === 'moveKnight' ? { type, from: at, to: at } : { type, at }));
}

/** What a person with no tool in hand may mean, going by what stands there. */
function toolsFor(place: string, { view, menu }: Situation): Tool[] {
  const standing = view.board.pieces[place];
  const meant: Readonly<Record<string, readonly AnyPiece[]>> = {
    edge: ['road', 'ship'],
    corner: ['settlement', 'knight'],
    settlement: ['city'],
    city: [menu.prices.wall ? 'wall' : 'city'],
  };
  const own = standing?.seat === menu.seat ? standing.piece : undefined;
  if (own === 'ship') return ['moveShip'];
  if (own === 'knight') return ['knights'];
  return (meant[own ?? ''] ?? meant[placeOf(place).kind] ?? []).filter((piece) => menu.prices[piece]);
}

/** The answers that are asked for, as they would be at another place. */
function answersAt(place: string, situation: Situation): Move[] {
  const { kind } = placeOf(place);
  const moves = legalByPlace(situation, {}).flatMap(([at, move]): Move[] => {
    if (placeOf(at).kind !== kind) return [];
    if (move.type === 'choose') return [{ ...move, choice: place }];
    if (move.type === 'build') return [{ ...move, at: place }];
    return move.type === 'moveRobber' || move.type === 'movePirate' ? [{ ...move, to: place }] : [];
  });
  return [...new Map(moves.map((move) => [JSON.stringify(move), move])).values()];
}

function meantAt(place: string, situation: Situation, { tool, lifted }: Aim): Move[] {
  if (lifted) return [{ ...lifted, to: place }];
  if (isAsked(situation)) return answersAt(place, situation);
  return (tool ? [tool] : toolsFor(place, situation)).flatMap((each) => withTool(each, place));
}

/** The legal moves at a place, or else those that may have been meant. A knight always offers all of its orders. */
export function optionsAt(place: string, situation: Situation, aim: Aim): Option[] {
  const here = legalByPlace(situation, aim).flatMap(([at, move]) => (at === place ? [move] : []));
  const legal = here.filter((move, index) => !isLift(move) || here.findIndex(isLift) === index);
  const meant = meantAt(place, situation, aim);
  if (!aim.lifted && meant.some((move) => toolOf(move) === 'knights'))
    return meant.map((move) => ({ move, legal: legal.some(({ type }) => type === move.type) }));
  return legal.length > 0
    ? legal.map((move) => ({ move, legal: true }))
    : meant.map((move) => ({ move, legal: false }));
}

/** The kinds of place that it makes sense to point at. */
export function pointableKinds(situation: Situation, { tool, lifted }: Aim): PlaceKind[] {
  if (situation.legal.length === 0) return [];
  if (lifted) return [placeOf(lifted.from).kind];
  if (tool) return [kindOf(tool)];
  if (!isAsked(situation)) return ['edge', 'corner'];
  return [...new Set(litPlaces(situation, {}).map((place) => placeOf(place).kind))];
}

/** Every use of a tool, to learn why none is legal. */
export function usesOf(tool: Tool, { view }: Situation): Move[] {
  return placesOf(view.board, [kindOf(tool)]).flatMap((place) => withTool(tool, place));
}

export function toolsOf({ menu: { prices } }: Situation): Tool[] {
  return [
    ...ALL_PIECES.filter((piece) => prices[piece]),
    ...(prices.ship ? (['moveShip'] as const) : []),
    ...(prices.knight ? (['knights'] as const) : []),
  ];
}
