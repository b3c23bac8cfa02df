import { expect, test } from 'vitest';
import { playGames, reportOf } from '../playtest/playtest.ts';
import { compile } from '../setup/compile.ts';
import { dealt, position } from '../testing/match.ts';
import { bundled } from '../testing/scenarios.ts';

const COURIERS = bundled('couriers');
const [CROWNBURY, STARWICK, TOWERTON, GEMFORD] = ['-2,-1', '3,-1', '-3,1', '2,1'];
const [PICK_UP, RIDE, GALLOP] = ['pick-up', 'ride', 'gallop'].map((id) => ({ type: 'act', action: `mail/${id}` }));
const to = (choice) => ({ type: 'choose', choice });
const carried = (face, claimedBy = 0) => [{ kind: 'parcel', face, claimedBy }];
const table = (seats, tokens, more) => position(COURIERS, seats, { players: 3, robber: '0,2', tokens, ...more });
const choicesOf = (match) => match.legal('choose').map(({ choice }) => choice);

test.each([3, 4])('%i planners finish it in 50 to 120 turns on average, and win by delivering', (players) => {
  const ruleset = compile(COURIERS, { players });
  const report = reportOf(ruleset, playGames(ruleset, { bots: ['planner'], seed: 'mail', maxTurns: 120 }, 0, 10));
  expect(report.finished).toBe(10);
  expect(report.meanTurns).toBeGreaterThanOrEqual(50);
  expect(Object.values(report.rules)).not.toContain(0);
  const { mean } = report.points.find((source) => Object.values(source).includes('mail/postage'));
  expect(mean).toBeGreaterThan(ruleset.settings.victoryPoints / 3);
});

test.each([0, 1, 2])('seed %i leaves eight parcels in each town, all for the far side', (seed) => {
  const { tokens } = dealt(COURIERS, { seed }).view.board;
  const isEastbound = ({ face }) => face === 'toStarwick' || face === 'toGemford';
  for (const town of [CROWNBURY, TOWERTON]) expect(tokens[town].map(isEastbound)).toEqual(Array(8).fill(true));
  for (const town of [STARWICK, GEMFORD]) expect(tokens[town].map(isEastbound)).toEqual(Array(8).fill(false));
});

test('a player carries one parcel at a time', () => {
  const match = table([], {}).play(PICK_UP);
  expect(choicesOf(match)).toHaveLength(4);
  expect(match.play(to(choicesOf(match)[0])).refusal(PICK_UP)).not.toBeNull();
});

test('a rival’s parcel that is still in town cannot be picked up', () => {
  const match = table([], { [CROWNBURY]: carried('toGemford', 1) }).play(PICK_UP);
  expect(choicesOf(match)).toHaveLength(3);
});

test('a gallop goes only where the hand can pay, and to no desert, town or rival', () => {
  const land = (terrain) => ({ terrain, number: 9 });
  const hexes = { '1,-1': land('forest'), '2,-2': { terrain: 'desert' }, '1,0': land('hills'), '2,0': land('forest') };
  const tokens = { '2,-1': carried('toStarwick'), '1,-1': carried('toTowerton', 1) };
  const match = table([{ hand: { lumber: 2, ore: 1 } }], tokens, { hexes });
  expect(choicesOf(match.play(GALLOP))).toEqual(['2,0']);
});

test.each([
  ['a rival’s settlement', [{}, { settlements: ['0,-2,S'] }], {}],
  ['the robber', [{ settlements: ['0,-2,S'] }], { robber: '0,-1' }],
])('there is no fresh horse at %s', (_, seats, more) => {
  const match = table(seats, { '-1,-1': carried('toStarwick') }, more).play(RIDE, to('0,-1'));
  expect(match.view.decision.kind).toBe('main');
});
