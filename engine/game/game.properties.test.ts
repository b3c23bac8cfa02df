import { deepStrictEqual, strictEqual, throws } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MOVE_TYPES } from '../../scenario-schema/format/move.ts';
import { PROGRESS_DECKS } from '../../scenario-schema/format/names.ts';
import { readRecord } from '../../scenario-schema/read/read-record.ts';
import { Random } from '../board/random.ts';
import { SCALARS } from '../core/state.ts';
import { compile } from '../setup/compile.ts';
import { deal, Game, RefusedMove } from './game.ts';
import { replay } from './record.ts';
import { auditorOf } from './testing/conservation.ts';
import { isLinked } from './testing/knightly-audit.ts';
import { plainRouteLength } from './testing/plain-route.ts';
import { listableMoves, nextMove, oneOf, unlistedMoves } from './testing/random-play.ts';
import { calmKnightlyScenario, randomKnightlyScenario, randomScenario } from './testing/random-scenario.ts';
import { scrambled } from './testing/scramble.ts';

/** For a longer search: PROPERTY_RUNS=500 PROPERTY_SEED=2. */
const RUNS = { numRuns: Number(process.env.PROPERTY_RUNS ?? 20), seed: Number(process.env.PROPERTY_SEED ?? 1) };
const MOVES = 160;
const KNIGHTLY_MOVES = ['improve', 'activate', 'promote', 'moveKnight', 'chase', 'exchange'];
const DEVELOPMENT_MOVES = ['buyCard', 'monopolize'];
const SEED_PREFIX = 'secret-seed';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
/** All that `save` keeps of the table, as text that is quick to make and to compare. */
const stateOf = (game) =>
  game.inspect(
    (table) =>
      JSON.stringify([
        SCALARS.map((name) => table[name]),
        table.tasks.map((task) => [task.rule.name, { ...task, rule: 0 }]),
      ]) + Buffer.from(table.cells.buffer).toString('base64'),
  );

const drawn = new Map();

/** Random scenarios, each with a seed. They are drawn and compiled once, for all the tests that share them. */
function casesOf(scenarios, share) {
  if (!drawn.has(scenarios)) {
    const sample = fc.sample(fc.tuple(scenarios, fc.nat()), { ...RUNS, numRuns: Math.ceil(RUNS.numRuns * share) });
    drawn.set(
      scenarios,
      sample.map(([scenario, seed]) => ({ scenario, seed, ruleset: compile(scenario) })),
    );
  }
  return drawn.get(scenarios);
}

/** `watch` is handed each dealt game, and gives what to do with each of its moves, playing it included. */
function onGamesOf(scenarios, watch, { atEnd = () => {}, settings, moves = MOVES, share = 1 } = {}) {
  for (const { scenario, seed, ruleset } of casesOf(scenarios, share)) {
    try {
      const rules = settings ? compile({ ...scenario, settings: { ...scenario.settings, ...settings } }) : ruleset;
      const game = deal(rules, `${SEED_PREFIX}-${seed}`);
      const random = new Random().seed(seed, 'test');
      const onMove = watch(game, random);
      for (let count = 0; count < moves; count++) {
        const next = nextMove(game, random);
        if (!next) break;
        onMove(next.move, next.seat);
      }
      atEnd(game);
    } catch (cause) {
      throw new Error(`With the seed ${seed}, on ${JSON.stringify(scenario)}`, { cause });
    }
  }
}

describe.each([
  ['without', randomScenario, KNIGHTLY_MOVES, 1, MOVES],
  ['with', randomKnightlyScenario, DEVELOPMENT_MOVES, 0.6, 3 * MOVES],
])('on random boards %s Cities & Knights', (_with, scenarios, absentMoves, share, movesToSeeAll) => {
  const onRandomGames = (watch, options) => onGamesOf(scenarios, watch, { share, ...options });

  test('cards of every sort, pieces and tokens are conserved, through every type of move', () => {
    const types = new Set();
    onRandomGames(
      (game) => {
        const audit = auditorOf(game);
        return (move, seat) => {
          types.add(move.type);
          audit(game.play(move, seat));
        };
      },
      { moves: movesToSeeAll },
    );
    expect(MOVE_TYPES.filter((type) => !types.has(type))).toEqual(absentMoves);
  });

  test('a move is allowed exactly when it is listed, and a listed move plays', () => {
    onRandomGames((game, random) => (move, seat) => {
      if (random.below(8) === 0) {
        const asked = random.below(4) === 0 ? random.below(game.ruleset.players) : seat;
        const listed = game.legalMoves(asked);
        const texts = new Set(listed.map((each) => JSON.stringify(each)));
        const unlisted = listableMoves(game, asked).filter((each) => !texts.has(JSON.stringify(each)));
        expect(texts.size).toBe(listed.length);
        expect(unlisted.filter((each) => game.whyRefused(each, asked) === null)).toEqual([]);
        for (const each of listed) game.clone().play(each, asked);
      }
      game.play(move, seat);
    });
  });

  test('refusing, listing and viewing change nothing', () => {
    onRandomGames((game, random) => (move, seat) => {
      if (random.below(4) === 0) {
        const before = JSON.stringify(game.save());
        const asked = random.below(4) === 0 ? random.below(game.ruleset.players) : seat;
        const tried = [
          ...listableMoves(game, asked).filter(() => random.below(15) === 0),
          ...unlistedMoves(game, asked, random),
        ];
        for (const each of tried.filter((candidate) => game.whyRefused(candidate, asked)))
          throws(() => game.play(each, asked), RefusedMove);
        game.legalMoves(asked);
        game.view(asked);
        expect(JSON.stringify(game.save())).toBe(before);
      }
      game.play(move, seat);
    });
  });

  test.each([
    ['restored from JSON', (game) => Game.restore(game.ruleset, throughJson(game.save()))],
    ['cloned', (game) => game.clone()],
  ])('a game that is %s after every move goes on like its twin', (_how, copy) => {
    onRandomGames((game) => {
      let twin = copy(game);
      return (move, seat) => {
        const left = twin;
        const before = stateOf(left);
        twin = copy(left);
        deepStrictEqual(twin.legalMoves(seat), game.legalMoves(seat));
        deepStrictEqual(twin.play(move, seat), game.play(move, seat));
        strictEqual(stateOf(twin), stateOf(game));
        strictEqual(stateOf(left), before);
      };
    });
  });

  test('what a seat is shown, offered and refused does not depend on what is hidden from it', () => {
    onRandomGames((game, random) => (move, mover) => {
      if (random.below(2) === 0) {
        const seat = random.below(3) === 0 ? random.below(game.ruleset.players) : mover;
        const other = scrambled(game, seat, random);
        const listable = listableMoves(game, seat);
        const tried = [
          ...Array.from({ length: 20 }, () => oneOf(random, listable)),
          ...unlistedMoves(game, seat, random),
          ...game
            .legalMoves()
            .filter(({ type }) => type === 'choose')
            .slice(0, 8),
        ];
        const known = (each) => ({
          view: each.view(seat),
          publicView: each.view('public'),
          moves: each.legalMoves(seat),
          refusals: tried.map((candidate) => each.whyRefused(candidate, seat)),
        });
        const shown = known(game);
        deepStrictEqual(known(other), shown);
        expect(JSON.stringify(shown)).not.toContain(SEED_PREFIX);
      }
      game.play(move, mover);
    });
  });

  test('route lengths are those that a plain search finds', () => {
    // Free pieces crowd the board, so that routes meet and are cut.
    const settings = {
      victoryPoints: 100,
      costs: { road: {}, ship: {}, settlement: {} },
      pieces: { settlement: 20 },
      founding: { rounds: [{}] },
      playerTrades: false,
    };
    onRandomGames(
      (game) => {
        let searched = { pieces: '' };
        return (move, seat) => {
          game.play(move, seat);
          const { board, seats } = game.view('public');
          const pieces = JSON.stringify(board.pieces);
          if (pieces !== searched.pieces)
            searched = { pieces, lengths: seats.map((_, each) => plainRouteLength(board.pieces, each)) };
          deepStrictEqual(
            seats.map(({ routeLength }) => routeLength),
            searched.lengths,
          );
        };
      },
      { settings, moves: 300 },
    );
  });

  test('a record, read from its file, replays to the same state', () => {
    onRandomGames((game) => (move, seat) => game.play(move, seat), {
      atEnd(game) {
        const { record } = readRecord(JSON.stringify(game.record()));
        expect(stateOf(replay(record))).toBe(stateOf(game));
      },
    });
  });
});

test('every knight stays linked to a building of its owner, through every progress card', () => {
  const played = new Set();
  // Only an Engineer can afford a wall.
  const costs = { knight: {}, activation: {}, promotion: {}, wall: { brick: 100 } };
  const settings = { victoryPoints: 100, playerTrades: false, citiesAndKnights: { costs, barbarianSteps: 4 } };
  onGamesOf(
    calmKnightlyScenario,
    (game) => {
      const audit = auditorOf(game);
      return (move, seat) => {
        const log = game.play(move, seat);
        audit(log);
        for (const { type, card } of log) if (type === 'cardPlayed' || type === 'cardShown') played.add(card);
        const { pieces } = game.view('public').board;
        deepStrictEqual(
          Object.keys(pieces).filter((at) => pieces[at].piece === 'knight' && !isLinked(pieces, at)),
          [],
        );
      };
    },
    { settings, moves: 300 },
  );
  expect([...played].sort()).toEqual(Object.values(PROGRESS_DECKS).flatMap(Object.keys).sort());
});
