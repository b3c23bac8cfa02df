/** A recorded base game, and what it means in the engine's terms. */
import { type Static, type TLiteral, type TNull, type TSchema, type TUnion, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import type { Hand } from '../../../../scenario-schema/format/basics.ts';
import type { Move } from '../../../../scenario-schema/format/move.ts';
import { CARDS, type Piece, type Resource } from '../../../../scenario-schema/format/names.ts';
import type { Decision } from '../../../index.ts';

/** The order of a list of counts. */
export const COUNTED = ['brick', 'lumber', 'wool', 'grain', 'ore'] as const satisfies readonly Resource[];
export const BOUGHT = ['road', 'settlement', 'city'] as const satisfies readonly Piece[];

/** What the game must be waiting for when each kind of step is taken. */
export const DECISIONS = {
  setupSettlement: ['found'],
  setupRoad: ['found'],
  roll: ['roll'],
  discard: ['discard'],
  robber: ['rob'],
  road: ['main'],
  settlement: ['main'],
  city: ['main'],
  buyCard: ['main'],
  knight: ['roll', 'main'],
  roadBuilding: ['roll', 'main'],
  freeRoad: ['buildFree'],
  yearOfPlenty: ['roll', 'main'],
  monopoly: ['roll', 'main'],
  bankTrade: ['main'],
  endTurn: ['main'],
} as const satisfies Record<string, readonly Decision['kind'][]>;

const oneOf = <T extends string>(names: readonly T[]): TUnion<TLiteral<T>[]> =>
  Type.Union(names.map((name) => Type.Literal(name))) as TUnion<TLiteral<T>[]>;
const orNull = <T extends TSchema>(schema: T): TUnion<[T, TNull]> => Type.Union([schema, Type.Null()]);

const Whole = Type.Integer({ minimum: 0 });
const Counts = Type.Array(Whole, { minItems: COUNTED.length, maxItems: COUNTED.length });
const Place = Type.String();
const ResourceName = oneOf(COUNTED);

type MoveFields = Static<typeof MoveFields>;
const MoveFields = Type.Object({
  corner: Place,
  edge: Place,
  hex: Place,
  dice: Type.Tuple([Whole, Whole]),
  cards: Counts,
  victim: orNull(Whole),
  stolen: orNull(ResourceName),
  card: oneOf(CARDS),
  resources: Type.Tuple([ResourceName, ResourceName]),
  resource: ResourceName,
  give: ResourceName,
  rate: Whole,
  get: ResourceName,
});

export type Step = Static<typeof Step>;
const Step = Type.Object({
  ...Type.Partial(MoveFields).properties,
  seat: Whole,
  move: oneOf(Object.keys(DECISIONS) as (keyof typeof DECISIONS)[]),
  legal: Type.Optional(Type.Record(Type.String(), Type.Array(Place))),
  after: Type.Object({
    hands: Type.Array(Counts),
    points: Type.Array(Whole),
    roadLengths: Type.Array(Whole),
    longestRoad: orNull(Whole),
    largestArmy: orNull(Whole),
  }),
});

export type ReferenceGame = Static<typeof ReferenceGame>;
const ReferenceGame = Type.Object({
  id: Type.String(),
  seats: Whole,
  board: Type.Object({
    hexes: Type.Array(Type.Object({ hex: Place, terrain: Type.String(), number: orNull(Whole) })),
    harbours: Type.Array(Type.Object({ edge: Place, kind: Type.String() })),
    robber: Place,
  }),
  steps: Type.Array(Step, { minItems: 1 }),
  winner: orNull(Whole),
});

/** The game, or why the line is not one. */
export function parseGame(line: string): ReferenceGame | string {
  try {
    const game: unknown = JSON.parse(line);
    if (Value.Check(ReferenceGame, game)) return game;
    const fault = Value.Errors(ReferenceGame, game).First();
    return `${fault?.message} at ${fault?.path || '/'}`;
  } catch (error) {
    return (error as Error).message;
  }
}

/** The text of a scenario with the game's board, and the standard rules. */
export function scenarioText({ seats, board }: ReferenceGame): string {
  const hexes = board.hexes.map(({ hex, terrain, number }) => [hex, { terrain, number: number ?? undefined }]);
  const harbors = board.harbours.map(({ edge, kind }) => [edge, kind === 'any' ? 'generic' : kind]);
  const layout = {
    players: [seats],
    hexes: Object.fromEntries(hexes),
    harbors: Object.fromEntries(harbors),
    robber: board.robber,
  };
  return JSON.stringify({ format: 1, id: 'reference', title: 'Reference game', layouts: [layout] });
}

/** The fields that a step needs for its kind, which the schema leaves optional. */
export function missingField(step: Step): string | undefined {
  const needed: Partial<Record<Step['move'], (keyof MoveFields)[]>> = {
    roll: ['dice'],
    discard: ['cards'],
    robber: ['victim', 'stolen'],
    buyCard: ['card'],
    yearOfPlenty: ['resources'],
  };
  return needed[step.move]?.find((field) => step[field] === undefined);
}

function handOf(counts: readonly number[]): Hand {
  return Object.fromEntries(COUNTED.map((name, index) => [name, counts[index]]));
}

/** Any other missing field makes a move that the engine refuses as malformed. */
export function movesOf(given: Step): Move[] {
  const step = given as Step & MoveFields;
  switch (step.move) {
    case 'setupSettlement':
    case 'settlement':
      return [{ type: 'build', piece: 'settlement', at: step.corner }];
    case 'city':
      return [{ type: 'build', piece: 'city', at: step.corner }];
    case 'setupRoad':
    case 'road':
    case 'freeRoad':
      return [{ type: 'build', piece: 'road', at: step.edge }];
    case 'roll':
      return [{ type: 'roll', dice: step.dice }];
    case 'discard':
      return [{ type: 'discard', cards: handOf(step.cards) }];
    case 'robber': {
      const move: Move = { type: 'moveRobber', to: step.hex };
      return step.victim === null
        ? [move]
        : [move, { type: 'steal', from: step.victim, resource: step.stolen ?? undefined }];
    }
    case 'buyCard':
      return [{ type: 'buyCard', card: step.card }];
    case 'knight':
    case 'roadBuilding':
      return [{ type: 'playCard', card: step.move }];
    case 'yearOfPlenty':
      return [
        { type: 'playCard', card: step.move },
        ...step.resources.map((resource): Move => ({ type: 'pick', cards: { [resource]: 1 } })),
      ];
    case 'monopoly':
      return [
        { type: 'playCard', card: step.move },
        { type: 'monopolize', resource: step.resource },
      ];
    case 'bankTrade':
      return [{ type: 'bankTrade', give: { [step.give]: step.rate }, get: { [step.get]: 1 } }];
    case 'endTurn':
      return [{ type: 'endTurn' }];
  }
}
