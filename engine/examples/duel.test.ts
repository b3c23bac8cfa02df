import { expect, test } from 'vitest';
import { playGames } from '../playtest/playtest.ts';
import { reportOf } from '../playtest/report.ts';
import { compile } from '../setup/compile.ts';
import { position } from '../testing/match.ts';
import { bundled } from '../testing/scenarios.ts';

const DUEL = bundled('duel');
const TRADE = { type: 'act', action: 'peddler/trade' };
const road = (at) => ({ type: 'build', piece: 'road', at });
const duel = (seats, more) => position(DUEL, seats, { players: 2, ...more });

test('planners finish it in 50 to 120 turns on average, and use every rule', () => {
  const ruleset = compile(DUEL);
  const report = reportOf(ruleset, playGames(ruleset, { bots: ['planner'], seed: 'duel', maxTurns: 300 }, 0, 30));
  expect(report.finished).toBe(30);
  expect(report.meanTurns).toBeGreaterThanOrEqual(50);
  expect(report.meanTurns).toBeLessThanOrEqual(120);
  expect(Object.values(report.rules)).not.toContain(0);
});

test('a road that only ends at a beacon’s hex adds nothing to a claim', () => {
  const match = duel([{ settlements: ['0,0,N'], roads: ['0,-1,E'], hand: { lumber: 2, brick: 2 } }]);
  expect(match.play(road('0,0,NE')).each('points')[0]).toBe(1);
  expect(match.play(road('0,0,NW')).each('points')[0]).toBe(2);
});

test('the peddler asks for a card to hand over, so an empty hand cannot trade', () => {
  expect(duel([{}, {}], { turn: 1 }).refusal(TRADE)).not.toBeNull();
  expect(duel([{}, { hand: { wool: 1 } }], { turn: 1 }).refusal(TRADE)).toBeNull();
});

test('handing over the peddler can give the rival the game, once their turn comes', () => {
  const seats = [{ cities: ['0,0,N'] }, { hand: { wool: 1 } }];
  const match = duel(seats, { turn: 1, options: { victoryPoints: 3 } });
  match.play(TRADE, { type: 'pick', cards: { ore: 1 } });
  expect(match.winner).toBeNull();
  expect(match.play({ type: 'endTurn' }).winner).toBe(0);
});
