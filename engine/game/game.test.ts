import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { compile } from '../setup/compile.ts';
import { position, RICH } from '../testing/match.ts';
import { bankTrade, buyCard, endTurn, moveRobber, playCard, roll, steal } from '../testing/moves.ts';
import { bundled, island } from '../testing/scenarios.ts';
import { deal, Game, RefusedMove } from './game.ts';
import { entryFor } from './log.ts';
import { replay } from './record.ts';
import { ENGINE_VERSION } from './version.ts';

const ruleset = compile(island(), { players: 3 });

test("the engine's version is the package's", () => {
  expect(ENGINE_VERSION).toBe(manifest.version);
});

test.each([[null], [{ type: 'dance' }], [{ type: 'build', piece: 'road' }], [{ type: 'pick', cards: { ore: -1 } }]])(
  '%j is no move',
  (move) => {
    expect(deal(ruleset, 0).whyRefused(move)).toMatchObject({ reason: 'malformed' });
  },
);

test('only a scripted game may name the outcome of its chance', () => {
  const reasonIn = (scripted) =>
    deal(ruleset, 0, { position: { phase: 'roll' }, scripted }).whyRefused(roll(8))?.reason;
  expect([reasonIn(false), reasonIn(true)]).toEqual(['chanceNamed', undefined]);
});

test('a move of several cards is all or nothing', () => {
  const match = position(island(), [{ hand: { ore: 8 } }, { hand: { wool: 18 } }]);
  expect(() => match.play(bankTrade({ ore: 8 }, { wool: 2 }))).toThrow(RefusedMove);
  expect(match.play(bankTrade({ ore: 8 }, { wool: 1, grain: 1 })).each('hand')[0]).toEqual({ wool: 1, grain: 1 });
});

test('the log tells a drawn card only to its buyer, and a stolen one only to thief and victim', () => {
  const seats = [
    { hand: RICH, cards: ['knight'] },
    { settlements: ['0,0,N'], hand: { ore: 1 } },
  ];
  const { log } = position(island(), seats).play(buyCard('monopoly'), playCard('knight'), moveRobber('0,0'), steal(1));
  const knownTo = (viewer) =>
    ['monopoly', 'ore'].filter((secret) =>
      JSON.stringify(log.map((entry) => entryFor(entry, viewer))).includes(`"${secret}"`),
    );
  expect([0, 1, 2, 'public', 'all'].map(knownTo)).toEqual([['monopoly', 'ore'], ['ore'], [], [], ['monopoly', 'ore']]);
});

test('a saved game does not fit another scenario', () => {
  expect(() => Game.restore(compile(bundled('base')), deal(ruleset, 0).save())).toThrow(/another scenario/);
});

test('a record keeps its position and options, and a replay names the first move that is refused', () => {
  const record = position(island(), [{ hand: RICH }], { options: { handLimit: 30 } })
    .play(endTurn, roll(7))
    .game.record();
  expect(replay(record).view(0)).toMatchObject({ decision: { kind: 'rob' }, seats: [{ hand: RICH }, {}, {}] });
  expect(() => replay({ ...record, moves: [record.moves[0], ...record.moves] })).toThrow(
    /^Move 2 of the record is refused/,
  );
});
