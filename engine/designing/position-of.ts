/** A game's state as a position: what must be laid over the board that its seed deals. */
import type { HexPosition, Position, PositionToken, SeatPosition } from '../../scenario-schema/format/example.ts';
import { type AnyCard, AWARDS, CARDS, type Harbor } from '../../scenario-schema/format/names.ts';
import { sortPlaces } from '../../scenario-schema/geometry/places.ts';
import { canonicalJson } from '../../scenario-schema/share/canonical-json.ts';
import { NONE } from '../board/grid.ts';
import { ONLOOKER, OWN_TURN } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { deal, type Game } from '../game/game.ts';
import type { GameView, HexView, PieceView } from '../game/view-types.ts';
import type { HolderType } from '../overlay/catalog.ts';
import { counterCell } from '../overlay/counters.ts';
import { FACE_UP, faceOf, holderOf, keeperBit, knowsFace } from '../overlay/tokens.ts';
import { developmentDeck } from '../rules/base/cards.ts';
import { tokensOn } from './change-overlays.ts';

const PLACE_KINDS = ['hex', 'corner', 'edge'] as const;

export function isSame(first: unknown, second: unknown): boolean {
  return canonicalJson(first ?? null) === canonicalJson(second ?? null);
}

/** Without the fields that say nothing. */
function pruned<Fields extends object>(fields: Fields): Partial<Fields> {
  const says = (value: unknown): boolean =>
    typeof value === 'object' && value !== null ? Object.keys(value).length > 0 : value !== undefined;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => says(value))) as Partial<Fields>;
}

/** The keys of either table whose values differ, each with what `state` makes of its value now. */
function differences<Value, Stated>(
  now: Readonly<Record<string, Value>>,
  dealt: Readonly<Record<string, Value>>,
  state: (value: Value | undefined, key: string) => Stated,
): Record<string, Stated> {
  const keys = Object.keys({ ...now, ...dealt }).filter((key) => !isSame(now[key], dealt[key]));
  return Object.fromEntries(keys.map((key) => [key, state(now[key], key)]));
}

/** A position cannot hold an open decision, nor a phase between turns. */
export function isAtRest(game: Game): boolean {
  return game.inspect(({ tasks, phase, outcome }) => tasks.length === 1 && phase === OWN_TURN && !outcome);
}

function hexesOf(now: GameView, dealt: GameView): Position['hexes'] {
  const stated = ({ terrain, number, faceDown = false, numberFaceDown = false }: HexView): HexPosition => ({
    terrain,
    number: number ?? null,
    faceDown,
    numberFaceDown,
  });
  const changes = Object.entries(now.board.hexes).map(([name, hex]) => [
    name,
    differences(stated(hex), stated(dealt.board.hexes[name]), (value) => value),
  ]);
  return pruned(Object.fromEntries(changes));
}

/** Those of one owner that differ from the deal's. */
function countersOf(table: Table, dealt: Table, of: string, owner: number): Position['counters'] {
  const entries = table.rules.catalog.counters.flatMap(({ id, of: type, perSeat }, counter) => {
    if (type !== of) return [];
    const cells = (perSeat ? table.seatsFrom(0) : [0]).map((seat) => counterCell(table, counter, owner, seat));
    const values = cells.map((cell) => table.counters[cell]);
    return cells.every((cell) => table.counters[cell] === dealt.counters[cell])
      ? []
      : [[id, perSeat ? values : values[0]]];
  });
  return Object.fromEntries(entries);
}

function placeCountersOf(table: Table, dealt: Table): Position['placeCounters'] {
  const entries = PLACE_KINDS.flatMap((kind) =>
    table.grid.names[kind].map((name, place) => [name, countersOf(table, dealt, kind, place)]),
  );
  return pruned(Object.fromEntries(entries));
}

function seatOf({ board, seats }: GameView, seat: number): SeatPosition {
  const { hand, cards = [], army, knightly } = seats[seat];
  const own = sortPlaces(Object.keys(board.pieces)).filter((at) => board.pieces[at].seat === seat);
  const where = (test: (piece: PieceView) => unknown): string[] => own.filter((at) => test(board.pieces[at]));
  return {
    settlements: where(({ piece, toppled }) => piece === 'settlement' && !toppled),
    cities: where(({ piece }) => piece === 'city'),
    toppled: where(({ toppled }) => toppled),
    roads: where(({ piece }) => piece === 'road'),
    ships: where(({ piece }) => piece === 'ship'),
    hand,
    cards: [...cards, ...(knightly?.shownCards ?? [])],
    army: army || undefined,
    knights: where(({ piece }) => piece === 'knight').map((at) => {
      const { strength, active } = board.pieces[at];
      return { at, strength, active };
    }),
    walls: where(({ wall }) => wall),
    improvements: Object.fromEntries(Object.entries(knightly?.improvements ?? {}).filter(([, level]) => level > 0)),
    metropolises: Object.fromEntries(
      where(({ metropolis }) => metropolis).map((at) => [board.pieces[at].metropolis, at]),
    ),
    defenderPoints: knightly?.defenderPoints || undefined,
  };
}

function spentCardsOf(table: Table, { seats }: GameView): AnyCard[] {
  if (table.rules.sizes.knightly) return [];
  const left = [
    ...[...developmentDeck(table)].map((card) => CARDS[card]),
    ...seats.flatMap(({ cards = [], army }) => [...cards, ...new Array<AnyCard>(army).fill('knight')]),
  ];
  return CARDS.flatMap((card) =>
    new Array<AnyCard>(table.rules.settings.deck[card] - left.filter((each) => each === card).length).fill(card),
  );
}

/** All but the tokens. */
function bodyOf(table: Table, now: GameView, dealtTable: Table, dealt: GameView): Position {
  const { board, knightly, holders } = now;
  const moved = (figure: 'robber' | 'pirate'): string | null | undefined =>
    board[figure] === dealt.board[figure] ? undefined : board[figure];
  const { position = 0, attacks = 0 } = knightly?.barbarians ?? {};
  const awardsInPlay = AWARDS.filter((award) => table.rules.settings[award].enabled && holders[award] !== null);
  const startsWithSomething =
    Object.keys(dealt.board.pieces).length > 0 ||
    dealt.seats.some(({ handSize, cardCount }) => handSize + cardCount > 0);
  return {
    turn: now.turn,
    turnNumber: now.turnNumber > 1 ? now.turnNumber : undefined,
    phase: table.rolled ? 'main' : 'roll',
    dice: table.rolled && now.dice ? [...now.dice] : undefined,
    cleared: startsWithSomething || undefined,
    seats: now.seats.map((_, seat) => ({
      ...seatOf(now, seat),
      counters: countersOf(table, dealtTable, 'seat', seat),
    })),
    holders: Object.fromEntries(awardsInPlay.map((award) => [award, holders[award]])),
    robber: moved('robber'),
    pirate: moved('pirate'),
    hexes: hexesOf(now, dealt),
    harbors: differences(board.harbors, dealt.board.harbors, (harbor) => (harbor as Harbor | undefined) ?? null),
    numberPiles: differences(now.numberPiles, dealt.numberPiles, (pile) => pile as number[]),
    spentCards: spentCardsOf(table, now),
    barbarians: position + attacks > 0 ? { position, attacks } : undefined,
    merchant: board.merchant,
    counters: countersOf(table, dealtTable, 'game', 0),
    placeCounters: placeCountersOf(table, dealtTable),
  };
}

type Token = Exclude<PositionToken, string>;

interface Tokens {
  readonly places: Readonly<Record<string, Token[]>>;
  readonly seats: readonly Token[][];
  readonly piles: Readonly<Record<string, Token[]>>;
  readonly removed: Token[];
}

/** Every token, with all that can be said of it. */
function tokensOf(table: Table, dealt: Table): Tokens {
  const { kinds, kindOf, names, faces } = table.rules.catalog;
  const isTurned = faces.map(({ count }, row) => table.tokenFace.filter((face) => face === row).length > count);
  const describe = (token: number): Token => {
    const faceUp = (table.tokenSeen[token] & FACE_UP) !== 0;
    const hasLooked = (seat: number): boolean =>
      knowsFace(table, token, ONLOOKER) || (knowsFace(table, token, seat) && keeperBit(table, token) !== 1 << seat);
    const more = {
      turned: isTurned[table.tokenFace[token]] || undefined,
      seenBy: faceUp ? [] : table.seatsFrom(0).filter(hasLooked),
      claimedBy: table.tokenClaimant[token] === NONE ? undefined : table.tokenClaimant[token],
      counters: countersOf(table, dealt, 'token', token),
    };
    return { kind: kinds[kindOf[token]].id, face: faceOf(table, token).id, faceUp, ...pruned(more) };
  };
  const on = (type: HolderType, id: number): Token[] => tokensOn(table, holderOf(table, type, id)).map(describe);
  const named = (type: HolderType, all: readonly string[]): Record<string, Token[]> =>
    Object.fromEntries(all.map((name, id) => [name, on(type, id)] as const).filter(([, tokens]) => tokens.length > 0));
  return {
    places: Object.assign({}, ...PLACE_KINDS.map((kind) => named(kind, table.grid.names[kind]))),
    seats: table.seatsFrom(0).map((seat) => on('seat', seat)),
    piles: named('pile', names.lists.pile),
    removed: tokensOn(table, NONE).map(describe),
  };
}

/** Without a face that goes without saying, and unless `withSide`, without the side that its table lays up. */
function shortened(table: Table, { kind, face, faceUp, ...more }: Token, withSide: boolean): PositionToken {
  const { kinds, faces } = table.rules.catalog;
  const index = kinds.findIndex(({ id }) => id === kind);
  const said = {
    ...(faces.filter((each) => each.kind === index).length > 1 && { face }),
    ...((withSide || faceUp === Boolean(kinds[index].table.faceDown)) && { faceUp }),
    ...more,
  };
  return Object.keys(said).length > 0 ? { kind, ...said } : kind;
}

/** How much is said of the tokens: the places that differ from the deal, all places, the piles too, which side is up too. */
const TOKEN_DETAILS = ['moved', 'places', 'piles', 'sides'] as const;

function withTokens(body: Position, table: Table, now: Tokens, dealt: Tokens, detail: number): Position {
  const reaches = (level: (typeof TOKEN_DETAILS)[number]): boolean => detail >= TOKEN_DETAILS.indexOf(level);
  const references = (tokens: readonly Token[] = []): PositionToken[] =>
    tokens.map((token) => shortened(table, token, reaches('sides')));
  return pruned({
    ...body,
    seats: body.seats?.map((own, seat) => pruned({ ...own, tokens: references(now.seats[seat]) })),
    tokens: {
      ...differences(now.places, dealt.places, references),
      ...(reaches('places') && differences(now.places, {}, references)),
    },
    piles: reaches('piles') ? differences(now.piles, {}, references) : undefined,
    removedTokens: references(now.removed),
  });
}

/**
 * The game must be at rest. What has happened in the turn so far is not kept, nor is the order of the decks: the pieces
 * and cards of a position date from earlier turns.
 */
export function positionOf(game: Game): Position {
  const { ruleset, seed } = game;
  const start = deal(ruleset, seed, { position: {} });
  const copyOf = (each: Game): Table => each.inspect((own) => own.clone());
  const [table, dealtTable] = [copyOf(game), copyOf(start)];
  const body = bodyOf(table, game.view('all'), dealtTable, start.view('all'));
  const [now, dealt] = [tokensOf(table, dealtTable), tokensOf(dealtTable, dealtTable)];
  // Naming one token's face can change another's, so ever more is said until all lie right.
  const attempts = TOKEN_DETAILS.map((_, detail) => withTokens(body, table, now, dealt, detail));
  const laysRight = (position: Position): boolean => {
    const laid = tokensOf(copyOf(deal(ruleset, seed, { position })), dealtTable);
    return isSame({ ...laid, removed: null }, { ...now, removed: null });
  };
  return attempts.find(laysRight) ?? attempts[attempts.length - 1];
}
