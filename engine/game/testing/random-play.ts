/** Moves at random, through the public API: listed ones, those that are never listed, and ones to be refused. */
import { ALL_CARDS, ALL_PIECES, GOODS, RESOURCES, TRACKS } from '../../../scenario-schema/format/names.ts';
import { tradeRateOf } from '../../rules/base/bank-trade.ts';

export const oneOf = (random, items) => items[random.below(items.length)];

const goodsOf = ({ ruleset }) => (ruleset.sizes.knightly ? GOODS : RESOURCES);

function handOf(random, goods, size) {
  const hand = {};
  for (let card = 0; card < size; card++) {
    const resource = oneOf(random, goods);
    hand[resource] = (hand[resource] ?? 0) + 1;
  }
  return hand;
}

const rateOf = (game, seat, resource) => game.inspect((table) => tradeRateOf(table, seat, GOODS.indexOf(resource)));

/** Offers, and moves of several cards. */
export function unlistedMoves(game, seat, random) {
  const goods = goodsOf(game);
  const give = oneOf(random, goods);
  const to = random.below(2) ? { to: random.below(game.ruleset.players) } : {};
  return [
    { type: 'offerTrade', give: handOf(random, goods, 1 + random.below(2)), get: handOf(random, goods, 1), ...to },
    {
      type: 'bankTrade',
      give: { [give]: Math.min(1000, 2 * rateOf(game, seat, give)) },
      get: handOf(random, goods, 2),
    },
    { type: 'discard', cards: handOf(random, goods, 2 + random.below(2)) },
    { type: 'pick', cards: handOf(random, goods, 2) },
  ];
}

const typed = (fields) => Object.entries(fields).flatMap(([type, all]) => all.map((each) => ({ type, ...each })));

/** Those of `listableMoves` that are the same all game long. */
function fixedMovesOf({ grid, players, overlays }) {
  const { hex, corner, edge } = grid.names;
  const seats = [...Array(players).keys()];
  const everyCorner = corner.map((at) => ({ at }));
  const oneCard = GOODS.map((resource) => ({ cards: { [resource]: 1 } }));
  return [
    ...['roll', 'buyCard', 'endTurn', 'acceptTrade', 'declineTrade', 'pass'].map((type) => ({ type })),
    ...typed({
      build: ALL_PIECES.flatMap((piece) =>
        (['road', 'ship'].includes(piece) ? edge : corner).map((at) => ({ piece, at })),
      ),
      playCard: ALL_CARDS.map((card) => ({ card })),
      discard: oneCard,
      pick: oneCard,
      monopolize: RESOURCES.map((resource) => ({ resource })),
      moveRobber: hex.map((to) => ({ to })),
      movePirate: [...hex, null].map((to) => ({ to })),
      steal: seats.map((from) => ({ from })),
      act: overlays.actions.map(({ rule }) => ({ action: rule.key })),
      choose: [...hex, ...corner, ...edge, ...GOODS, ...ALL_CARDS, ...TRACKS, ...seats].map((choice) => ({ choice })),
      improve: TRACKS.map((track) => ({ track })),
      activate: everyCorner,
      promote: everyCorner,
      chase: everyCorner,
      exchange: seats.flatMap((partner) => RESOURCES.map((resource) => ({ with: partner, resource }))),
    }),
  ];
}

const fixedMoves = new WeakMap();

/** Every move that `legalMoves` has to list if it is allowed. */
export function listableMoves(game, seat) {
  const { ruleset } = game;
  const { corner, edge } = ruleset.grid.names;
  const { pieces } = game.view('public').board;
  const ships = edge.filter((at) => pieces[at]?.piece === 'ship' && pieces[at].seat === seat);
  const knights = corner.filter((at) => pieces[at]?.piece === 'knight');
  const trades = (give) => GOODS.map((get) => ({ give: { [give]: rateOf(game, seat, give) }, get: { [get]: 1 } }));
  if (!fixedMoves.has(ruleset)) fixedMoves.set(ruleset, fixedMovesOf(ruleset));
  return fixedMoves.get(ruleset).concat(
    ships.flatMap((from) => edge.map((to) => ({ type: 'moveShip', from, to }))),
    knights.flatMap((from) => corner.map((to) => ({ type: 'moveKnight', from, to }))),
    typed({ bankTrade: GOODS.flatMap(trades) }),
  );
}

/** Each type of move is equally likely, so that rare ones get their turn. Undefined once the game is over. */
export function nextMove(game, random) {
  const due = game.legalMoves();
  if (due.length === 0) return undefined;
  const anyone = random.below(game.ruleset.players);
  const unlisted = oneOf(random, unlistedMoves(game, anyone, random));
  if (!game.whyRefused(unlisted, anyone)) return { seat: anyone, move: unlisted };
  const theirs = anyone === game.decider ? due : game.legalMoves(anyone);
  const [seat, moves] = theirs.length > 0 ? [anyone, theirs] : [game.decider, due];
  const type = oneOf(random, [...new Set(moves.map((move) => move.type))]);
  return {
    seat,
    move: oneOf(
      random,
      moves.filter((move) => move.type === type),
    ),
  };
}
