import { expect, test } from 'vitest';
import { ALL_CARDS, ALL_PIECES, GOODS, NUMBERS, TRACKS } from '../../scenario-schema/format/names.ts';
import { Random } from '../board/random.ts';
import { auditDerivedTables } from '../game/testing/derived-tables.ts';
import { oneOf } from '../game/testing/random-play.ts';
import { compile, createBot, deal, Game, RefusedChange, replay } from '../index.ts';
import { bundled } from '../testing/scenarios.ts';
import { lastingPart } from './example-of.ts';
import { spareTokens } from './holdings.ts';
import { positionOf } from './position-of.ts';

/** On a small patch of the board, so that changes run into each other. */
function randomChange(game, random) {
  const any = (items) => oneOf(random, items);
  const { names } = game.ruleset.grid;
  const near = (kind) => any(names[kind].slice(names[kind].length >> 1).slice(0, kind === 'hex' ? 6 : 24));
  const [seat, count, piece] = [random.below(3), random.below(4), any(ALL_PIECES)];
  const at = near(['road', 'ship'].includes(piece) ? 'edge' : 'corner');
  const place = { type: 'place', seat, piece, at, strength: 1 + random.below(3), active: count > 1 };
  return any([
    ...Array(6).fill(place),
    { type: 'remove', piece, at },
    { type: 'hand', seat, cards: { [any(GOODS)]: 3 * count } },
    { type: 'cards', seat, card: any(ALL_CARDS), count },
    { type: 'army', seat, count },
    { type: 'hex', at: near('hex'), terrain: any(['sea', 'hills', 'gold']), faceDown: false },
    { type: 'hex', at: near('hex'), number: any(NUMBERS) },
    { type: 'harbor', at: near('edge'), harbor: any(['ore', 'generic', null]) },
    { type: 'bandit', figure: any(['robber', 'pirate']), to: near('hex') },
    { type: 'merchant', seat, to: near('hex') },
    { type: 'metropolis', track: any(TRACKS), at: near('corner') },
    { type: 'improvement', seat, track: any(TRACKS), level: count },
    { type: 'token', ...any(spareTokens(game)), to: any([{ seat }, { place: at }, null]) },
  ]);
}

test.each([
  ['treasure-islands', []],
  ['treasure-islands', ['cities-and-knights']],
  ['desert-dragons', []],
])('after any changes by hand, %s with %j is as if laid out afresh, and plays on', (id, expansions) => {
  const game = deal(compile(bundled(id), { players: 3, with: expansions }), 1, { position: {} });
  const random = new Random().seed(id, 'chance');
  const movesOf = (each) => each.legalMoves().map((move) => JSON.stringify(move));
  for (let round = 0; round < 6; round++) {
    for (let tries = 0; tries < 50; tries++) {
      try {
        game.change(randomChange(game, random));
      } catch (error) {
        if (!(error instanceof RefusedChange)) throw error;
      }
    }
    game.change({ type: 'turn', seat: round % 3, phase: 'main' });
    const afresh = deal(game.ruleset, 1, { position: positionOf(game) });
    for (const each of [game, afresh, game.clone(), Game.restore(game.ruleset, game.save())])
      each.inspect(auditDerivedTables);
    expect(lastingPart(game.view('all'))).toEqual(lastingPart(afresh.view('all')));
    expect(movesOf(game).sort()).toEqual(movesOf(afresh).sort());
  }
  expect(game.record().moves.length).toBeGreaterThan(100);
  const bot = createBot('random', 1);
  for (let moves = 0; moves < 100 && !game.over; moves++) game.playBot(bot);
  expect(game.outcome?.kind).not.toBe('ruleError');
  expect(replay(game.record()).view('all')).toEqual(game.view('all'));
});
