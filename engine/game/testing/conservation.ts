import { deepStrictEqual, strictEqual } from 'node:assert';
import { CARDS, PIECES, RESOURCES } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const countOf = (items, test) => items.filter(test).length;
const tokensIn = ({ board, piles, seats }) =>
  [...Object.values(board.tokens), ...Object.values(piles), ...seats.map((seat) => seat.tokens)].flat();

/** Gives a check to call with the log of each move. What has left the game is known from the logs alone. */
export function auditorOf(game) {
  const { settings, figures, expansions, catalog } = game.ruleset;
  const played = [];
  const pieces = Object.fromEntries(
    Object.entries(game.view('all').board.pieces).map(([at, { seat, piece }]) => [at, `${seat} ${piece}`]),
  );
  const tokens = Object.fromEntries(
    figures.faces.map(({ kind }) => [kind, countOf(tokensIn(game.view('all')), (token) => token.kind === kind)]),
  );
  const follow = {
    cardPlayed: ({ card }) => played.push(card),
    built: ({ seat, piece, at }) => Object.assign(pieces, { [at]: `${seat} ${piece}` }),
    cityReduced: ({ seat, at }) => Object.assign(pieces, { [at]: `${seat} settlement` }),
    pieceRemoved: ({ at }) => delete pieces[at],
    shipMoved: ({ seat, from, to }) => delete pieces[from] && Object.assign(pieces, { [to]: `${seat} ship` }),
    tokensMoved({ kind, count, from, to }) {
      tokens[kind] += (from === null ? count : 0) - (to === null ? count : 0);
    },
  };

  return (log) => {
    const view = game.view('all');
    const { seats, bank, board } = view;
    for (const resource of RESOURCES)
      strictEqual(
        sum([bank, ...seats.map(({ hand }) => hand)].map((hand) => hand[resource] ?? 0)),
        settings.bank[resource],
      );
    for (const { hand, handSize } of seats) strictEqual(sum(Object.values(hand)), handSize);
    // The log of a runaway rule is cut short.
    if (game.outcome?.kind === 'ruleError') return;

    for (const entry of log) follow[entry.type]?.(entry);
    const deck = game.inspect((table) => [...table.deck.subarray(0, table.deckSize)].map((card) => CARDS[card]));
    const cards = [...deck, ...played, ...seats.flatMap((seat) => seat.cards)];
    for (const card of CARDS)
      strictEqual(
        countOf(cards, (each) => each === card),
        settings.deck[card],
      );

    const onBoard = Object.entries(board.pieces).map(([at, { seat, piece }]) => [at, `${seat} ${piece}`]);
    deepStrictEqual(Object.fromEntries(onBoard), pieces);
    for (const [seat, { stock }] of seats.entries()) {
      for (const piece of PIECES) {
        const owned = piece === 'ship' && !expansions.includes('seafarers') ? 0 : settings.pieces[piece];
        const placed = countOf(onBoard, ([, what]) => what === `${seat} ${piece}`);
        // Only a reduced city may be a settlement too many.
        strictEqual(stock[piece], piece === 'settlement' ? Math.max(0, owned - placed) : owned - placed);
      }
    }

    for (const [kind, count] of Object.entries(tokens)) {
      strictEqual(
        countOf(tokensIn(view), (token) => token.kind === kind),
        count,
      );
      const gone = game.inspect(({ tokenHolder }) =>
        [...tokenHolder.keys()].filter((token) => tokenHolder[token] === NONE),
      );
      const removed = countOf(gone, (token) => catalog.kinds[catalog.kindOf[token]].id === kind);
      strictEqual(count + removed, sum(figures.faces.map((face) => (face.kind === kind ? face.count : 0))));
    }
  };
}
