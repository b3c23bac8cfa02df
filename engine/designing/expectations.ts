/** What an example could expect at its end, as facts for a designer to tick. */
import { AWARDS, type Award, GOODS, type Good } from '../../scenario-schema/format/names.ts';
import { placeOf, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { GameView, PieceView, TokenView } from '../game/view-types.ts';

const SEAT_FIGURES = ['points', 'routeLength', 'handSize', 'cardCount', 'army'] as const;

/** These are offered even if they have not changed: that nothing came of a move may be the point. */
const ALWAYS_OFFERED: readonly Fact['about'][] = ['points', 'routeLength', 'handSize'];

export type Fact =
  | { readonly about: (typeof SEAT_FIGURES)[number]; readonly seat: number; readonly count: number }
  | { readonly about: 'hand'; readonly seat: number; readonly good: Good; readonly count: number }
  | { readonly about: 'award'; readonly seat: number; readonly award: Award; readonly held: boolean }
  | { readonly about: 'won'; readonly seat: number }
  | { readonly about: 'piece'; readonly place: string; readonly piece?: PieceView }
  | { readonly about: 'figure'; readonly figure: 'robber' | 'pirate'; readonly place: string | null }
  | { readonly about: 'terrain'; readonly place: string; readonly terrain: string }
  | { readonly about: 'number'; readonly place: string; readonly count: number }
  | ({ readonly about: 'tokens'; readonly kind: string; readonly count: number } & Owner)
  | ({ readonly about: 'counter'; readonly counter: string; readonly count: number } & Owner);

/** With neither, the game. */
interface Owner {
  readonly seat?: number;
  readonly place?: string;
}

export interface Expectation {
  readonly fact: Fact;
  readonly expression: string;
  /** It was otherwise where the example starts. */
  readonly changed: boolean;
}

function subjectOf({ seat, place }: Owner): string {
  if (place !== undefined) return `${placeOf(place).kind}('${place}')`;
  return seat === undefined ? 'game' : `seat(${seat})`;
}

function expressionOf(fact: Fact): string {
  if (fact.about === 'figure')
    return `game.${fact.figure} == ${fact.place ? subjectOf({ place: fact.place }) : 'null'}`;
  const subject = subjectOf(fact);
  switch (fact.about) {
    case 'hand':
      return `${subject}.hand('${fact.good}') == ${fact.count}`;
    case 'award':
      return `${fact.held ? '' : '!'}${subject}.holds('${fact.award}')`;
    case 'won':
      return `${subject}.won`;
    case 'piece': {
      if (!fact.piece) return `${subject}.owner == null`;
      const { piece, seat, strength, active } = fact.piece;
      if (piece !== 'knight') return `${subject}.piece == '${piece}' && ${subject}.owner == seat(${seat})`;
      const knight = `${subject}.knight`;
      return `${knight}.owner == seat(${seat}) && ${knight}.strength == ${strength} && ${active ? '' : '!'}${knight}.active`;
    }
    case 'terrain':
      return `${subject}.terrain == '${fact.terrain}'`;
    case 'tokens':
      return `${subject}.count('${fact.kind}') == ${fact.count}`;
    case 'counter':
      return `${subject}.counter('${fact.counter}') == ${fact.count}`;
    default:
      return `${subject}.${fact.about} == ${fact.count}`;
  }
}

/** The same facts in the same order for either view, so `both` gives the places and kinds to speak of. */
function factsIn(view: GameView, both: readonly GameView[]): Fact[] {
  const { board, outcome } = view;
  const placesOf = (read: (view: GameView) => object): string[] =>
    sortPlaces([...new Set(both.flatMap((each) => Object.keys(read(each))))]);
  const tokens = (owner: Owner, read: (view: GameView) => readonly TokenView[] | undefined): Fact[] =>
    [...new Set(both.flatMap((each) => (read(each) ?? []).map(({ kind }) => kind)))].map((kind) => {
      const count = (read(view) ?? []).filter((token) => token.kind === kind).length;
      return { about: 'tokens', ...owner, kind, count };
    });
  const counters = (owner: Owner, values: Readonly<Record<string, number>> = {}): Fact[] =>
    Object.entries(values).map(([counter, count]) => ({ about: 'counter', ...owner, counter, count }));
  const ofSeats = view.seats.flatMap((own, seat): Fact[] => [
    ...(outcome?.kind === 'finished' && outcome.winner === seat ? [{ about: 'won', seat } as const] : []),
    ...SEAT_FIGURES.map((about) => ({ about, seat, count: own[about] })),
    ...GOODS.map((good): Fact => ({ about: 'hand', seat, good, count: own.hand?.[good] ?? 0 })),
    ...AWARDS.map((award): Fact => ({ about: 'award', seat, award, held: view.holders[award] === seat })),
    ...tokens({ seat }, ({ seats }) => seats[seat].tokens),
    ...counters({ seat }, own.counters),
  ]);
  return [
    ...ofSeats,
    ...placesOf((each) => each.board.pieces).map(
      (place): Fact => ({ about: 'piece', place, piece: board.pieces[place] }),
    ),
    ...(['robber', 'pirate'] as const).map((figure): Fact => ({ about: 'figure', figure, place: board[figure] })),
    ...Object.entries(board.hexes).flatMap(([place, { terrain, number }]): Fact[] => [
      ...(terrain ? [{ about: 'terrain', place, terrain } as const] : []),
      ...(number ? [{ about: 'number', place, count: number } as const] : []),
    ]),
    ...placesOf((each) => each.board.tokens).flatMap((place) => tokens({ place }, (each) => each.board.tokens[place])),
    ...counters({}, view.counters),
    ...Object.entries(view.placeCounters).flatMap(([place, values]) => counters({ place }, values)),
  ];
}

/** Whatever has changed between two views, then the main figures that have not. */
export function expectationsOf(start: GameView, end: GameView): Expectation[] {
  const before = new Set(factsIn(start, [start, end]).map(expressionOf));
  const all = factsIn(end, [start, end]).map((fact) => {
    const expression = expressionOf(fact);
    return { fact, expression, changed: !before.has(expression) };
  });
  return [
    ...all.filter(({ changed }) => changed),
    ...all.filter(({ changed, fact }) => !changed && ALWAYS_OFFERED.includes(fact.about)),
  ];
}
