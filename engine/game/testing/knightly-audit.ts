/** What must hold of the parts of Cities & Knights, whatever is played. */
import { deepStrictEqual, ok, strictEqual } from 'node:assert';
import { ALL_CARDS, PROGRESS_DECKS, TRACKS } from '../../../scenario-schema/format/names.ts';
import { cornerEdges, edgeCorners } from '../../../scenario-schema/geometry/neighbors.ts';
import { KNIGHT_PIECE, WALL } from '../../core/ids.ts';
import { stockOf } from '../../rules/base/pieces.ts';
import { deckOf } from '../../rules/cities-and-knights/progress/decks.ts';
import { tally } from '../../testing/counts.ts';

const EVERY_CARD = Object.assign({}, ...Object.values(PROGRESS_DECKS));

function auditCards(game, { seats, turn, decision }) {
  const decks = game.inspect((table) => TRACKS.flatMap((_, track) => [...deckOf(table, track)]));
  const held = seats.flatMap(({ cards, knightly }) => [...cards, ...knightly.shownCards]);
  deepStrictEqual(tally([...decks.map((card) => ALL_CARDS[card]), ...held]), EVERY_CARD);
  if (decision?.kind !== 'main') return;
  const { progressLimit } = game.ruleset.settings.citiesAndKnights;
  ok(seats.every(({ cardCount }, seat) => seat === turn || cardCount <= progressLimit));
}

/** Like `auditorOf`, which calls it: knights, walls and metropolises are where the logs have put them. */
export function knightlyAuditorOf(game) {
  const owned = game.ruleset.settings.citiesAndKnights;
  const knights = [];
  /** The seats of displaced knights that are yet to retreat. */
  const lifted = [];
  /** The walls and metropolises of each corner. */
  const extras = new Map();
  const drop = (list, item) => strictEqual(list.splice(list.indexOf(item), 1)[0], item);
  const add = (at, extra) => extras.set(at, { ...extras.get(at), ...extra });
  const follow = {
    built({ seat, piece, at }) {
      if (piece === 'knight') knights.push(`${seat} ${at}`);
      if (piece === 'wall') add(at, { wall: true });
    },
    knightDisplaced({ seat, at }) {
      drop(knights, `${seat} ${at}`);
      lifted.push(seat);
    },
    knightMoved({ seat, from, to }) {
      if (from === null) drop(lifted, seat);
      else drop(knights, `${seat} ${from}`);
      knights.push(`${seat} ${to}`);
    },
    pieceRemoved({ seat, piece, at }) {
      if (piece !== 'knight') extras.delete(at);
      else if (knights.includes(`${seat} ${at}`)) drop(knights, `${seat} ${at}`);
      else drop(lifted, seat);
    },
    cityReduced: ({ at }) => extras.delete(at),
    metropolisBuilt({ track, at }) {
      for (const extra of extras.values()) if (extra.metropolis === track) extra.metropolis = undefined;
      add(at, { metropolis: track });
    },
  };

  return (log, view) => {
    for (const entry of log) follow[entry.type]?.(entry);
    auditCards(game, view);
    const pieces = Object.entries(view.board.pieces).map(([at, piece]) => ({ at, ...piece }));
    const standing = pieces.filter(({ piece }) => piece === 'knight');
    deepStrictEqual(standing.map(({ seat, at }) => `${seat} ${at}`).sort(), knights.toSorted());
    ok(
      Object.values(tally(standing.map(({ seat, strength }) => `${seat} ${strength}`))).every(
        (n) => n <= owned.knights,
      ),
    );
    for (const { at, piece, wall, metropolis } of pieces) {
      deepStrictEqual([wall, metropolis], [extras.get(at)?.wall, extras.get(at)?.metropolis]);
      ok(piece === 'city' || !(wall || metropolis));
    }
    for (const seat of view.seats.keys()) {
      const own = pieces.filter((piece) => piece.seat === seat);
      const stock = (piece) => game.inspect((table) => stockOf(table, seat, piece));
      strictEqual(stock(WALL) + own.filter(({ wall }) => wall).length, owned.walls);
      if (!lifted.includes(seat))
        strictEqual(stock(KNIGHT_PIECE) + own.filter(({ strength }) => strength === 1).length, owned.knights);
    }
  };
}

/** Whether the owner's roads, or the owner's ships, lead from the knight on `start` to one of their buildings. */
export function isLinked(pieces, start) {
  const { seat } = pieces[start];
  return ['road', 'ship'].some((kind) => {
    const reached = new Set([start]);
    for (const corner of reached) {
      const own = cornerEdges(corner).filter((edge) => pieces[edge]?.seat === seat && pieces[edge].piece === kind);
      for (const end of own.flatMap((edge) => edgeCorners(edge))) reached.add(end);
    }
    return [...reached].some((corner) => pieces[corner]?.seat === seat && pieces[corner].piece !== 'knight');
  });
}
