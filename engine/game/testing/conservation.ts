import { deepStrictEqual, strictEqual } from 'node:assert';
import { CARDS, GOODS, PIECES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { auditDerivedTables } from './derived-tables.ts';
import { knightlyAuditorOf } from './knightly-audit.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const countOf = (items, test) => items.filter(test).length;
const tokensIn = ({ board, piles, seats }) =>
  [...Object.values(board.tokens), ...Object.values(piles), ...seats.map((seat) => seat.tokens)].flat();

/** Gives a check to call with the log of each move. What has left the game is known from the logs alone. */
export function auditorOf(game) {
  const { settings, figures, expansions, catalog } = game.ruleset;
  const auditKnightly = expansions.includes('cities-and-knights') && knightlyAuditorOf(game);
  const played = [];
  const pieces = Object.fromEntries(
    Object.entries(game.view('all').board.pieces).map(([at, { seat, piece }]) => [at, `${seat} ${piece}`]),
  );
  const tokens = Object.fromEntries(
    figures.faces.map(({ kind }) => [kind, countOf(tokensIn(game.view('all')), (token) => token.kind === kind)]),
  );
  const follow = {
    cardPlayed: ({ card }) => played.push(card),
    built: ({ seat, piece, at }) => PIECES.includes(piece) && Object.assign(pieces, { [at]: `${seat} ${piece}` }),
    cityReduced: ({ seat, at }) => Object.assign(pieces, { [at]: `${seat} settlement` }),
    pieceRemoved: ({ piece, at }) => PIECES.includes(piece) && delete pieces[at],
    shipMoved: ({ seat, from, to }) => delete pieces[from] && Object.assign(pieces, { [to]: `${seat} ship` }),
    tokensMoved({ kind, count, from, to }) {
      tokens[kind] += (from === null ? count : 0) - (to === null ? count : 0);
    },
  };

  return (log) => {
    game.inspect(auditDerivedTables);
    const view = game.view('all');
    const { seats, bank, board } = view;
    for (const resource of GOODS)
      strictEqual(
        seats.reduce((total, { hand }) => total + (hand[resource] ?? 0), bank[resource] ?? 0),
        settings.bank[resource] ?? (auditKnightly ? settings.citiesAndKnights.commodities : 0),
      );
    for (const { hand, handSize } of seats) strictEqual(sum(Object.values(hand)), handSize);
    // The log of a runaway rule is cut short.
    if (game.outcome?.kind === 'ruleError') return;

    for (const entry of log) follow[entry.type]?.(entry);
    const deck = game.inspect((table) => [...table.deck.subarray(0, table.deckSize)].map((card) => CARDS[card]));
    const cards = [...deck, ...played, ...seats.flatMap((seat) => seat.cards)];
    if (auditKnightly) auditKnightly(log, view);
    for (const card of auditKnightly ? [] : CARDS)
      strictEqual(
        countOf(cards, (each) => each === card),
        settings.deck[card],
      );

    const onBoard = Object.entries(board.pieces)
      .filter(([, { piece }]) => piece !== 'knight')
      .map(([at, { seat, piece }]) => [at, `${seat} ${piece}`]);
    deepStrictEqual(Object.fromEntries(onBoard), pieces);
    for (const [seat, { stock }] of seats.entries()) {
      // A city that was reduced with no settlement in stock stands in for one.
      const toppled = game.inspect(({ toppledCount }) => toppledCount[seat]);
      const standIns = { city: toppled, settlement: -toppled };
      for (const piece of PIECES) {
        const owned = piece === 'ship' && !expansions.includes('seafarers') ? 0 : settings.pieces[piece];
        const placed = countOf(onBoard, ([, what]) => what === `${seat} ${piece}`);
        strictEqual(stock[piece] + placed + (standIns[piece] ?? 0), owned);
      }
    }

    const inPlay = tokensIn(view);
    const gone = game.inspect(({ tokenHolder }) => catalog.kindOf.filter((_, token) => tokenHolder[token] === NONE));
    for (const [kind, count] of Object.entries(tokens)) {
      strictEqual(
        countOf(inPlay, (token) => token.kind === kind),
        count,
      );
      const removed = countOf(gone, (each) => catalog.kinds[each].id === kind);
      strictEqual(count + removed, sum(figures.faces.map((face) => (face.kind === kind ? face.count : 0))));
    }
  };
}
