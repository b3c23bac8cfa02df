import { describe, expect, test } from 'vitest';
import { AT, mark, SIDE, scenarioWith } from '../overlay/testing/probe.ts';
import { act, buyCard, endTurn, road, roll } from '../testing/moves.ts';
import { runExample } from './run-example.ts';

const scenario = scenarioWith(
  [
    { id: 'thrift', forbid: 'buyCard', text: 'No cards before turn {first}.', if: 'game.turn < first' },
    { id: 'broken', action: 'Break', do: [mark('1 / 0')] },
  ],
  { overlay: { options: { first: { type: 'number', default: 3 } } } },
);
const SEATS = [{ settlements: [AT.N], hand: { lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 } }];
const run = (steps, position = {}, more = {}) =>
  runExample(scenario, { title: 'Test', players: 3, position: { seats: SEATS, ...position }, steps, ...more });

test('a sound example gives a frame for the position and for each step, with hands shown and nothing face down', () => {
  const { failure, frames } = run([
    { move: road(SIDE.NE), expect: ['seat(0).roads.length == 1'] },
    { refused: buyCard(), because: 'thrift' },
    { refused: buyCard(), because: 'house/thrift' },
    { refused: endTurn, seat: 1, because: 'notYourDecision' },
  ]);
  expect(failure).toBeUndefined();
  expect(frames.map(({ log }) => log.map(({ type }) => type))).toEqual([[], ['built'], [], [], []]);
  expect(frames[1].view.seats[0].hand).toEqual({ wool: 1, grain: 1, ore: 1 });
  expect(frames[0].view.board.hexes['2,0']).toEqual({ faceDown: true });
});

test('an example has its own options and settings', () => {
  const steps = [{ move: buyCard(), expect: ['game.target == 12'] }];
  expect(run(steps, {}, { options: { first: 1, victoryPoints: 12 } }).failure).toBeUndefined();
});

test('a figure that is out of play stays off the board, wherever the position puts it', () => {
  const steps = [{ expect: ['game.robber == null', 'game.pirate == null'] }];
  const options = { robber: false, pirate: false };
  expect(run(steps, { robber: '0,0', pirate: '2,0' }, { options }).failure).toBeUndefined();
});

describe('a failure gives its step and its cause', () => {
  test.each([
    [{ expect: ['seat(0).points == 2'] }, 'seat(0).points == 2 does not hold: the left side is 1.'],
    [{ expect: ['true', 'game.over'] }, 'game.over does not hold.'],
    [{ expect: ['seat(0).pionts == 1'] }, /^seat\(0\)\.pionts == 1: .*"points"/],
    [{ expect: ['1 / 0 == 0'] }, /divided by zero/],
    [{ move: roll(8) }, /"roll".* is refused because of alreadyRolled \(The dice have already been rolled\.\)/],
    [{ move: buyCard() }, /refused because of house\/thrift \(No cards before turn 3\.\)/],
    [{ refused: endTurn }, '{"type":"endTurn"} should be refused, but it is allowed.'],
    [{ refused: buyCard(), because: 'cannotPay' }, /because of house\/thrift .*, not cannotPay\.$/],
    [{ expect: ['!seat(3).won'] }, '!seat(3).won: There is no seat 3 with 3 players: seats count from 0.'],
    [{ refused: endTurn, seat: 3 }, 'There is no seat 3 with 3 players: seats count from 0.'],
    [{ move: endTurn, because: 'cannotPay' }, /"because" .* "refused"/],
    [{ move: act('broken') }, 'The rule "house/broken" stopped the game: it divided by zero.'],
  ])('%j', (step, message) => {
    const { failure, frames } = run([{}, step, {}]);
    expect([failure.step, frames.length]).toEqual([2, 2]);
    expect(failure.message).toMatch(message);
  });
});

describe('a position that cannot be laid fails at step 0, and says where', () => {
  test.each([
    [{ seats: [{ roads: ['9,9,E'] }] }, /seats\/0\/roads\/0, 9,9,E: .*not on the board/],
    [{ seats: [{ roads: ['0,0,E'] }, { roads: ['1,0,W'] }] }, /seats\/1\/roads\/0.*Two pieces/],
    [{ seats: [{ ships: [SIDE.E] }] }, /needs water/],
    [{ seats: [{ cities: Object.values(AT) }] }, /more of "city" than the 4/],
    [{ seats: [{ hand: { ore: 10 } }, { hand: { ore: 10 } }] }, /seats\/1\/hand: More "ore"/],
    [{ deck: ['monopoly', 'monopoly', 'monopoly'] }, /deck\/2: More "monopoly"/],
    [{ seats: [{}, {}, {}, {}] }, /no seat 3 with 3 players/],
    [{ turn: 5 }, /turn: There is no seat 5/],
    [{ hexes: { '0,0': { terrain: 'forrest' } } }, /forrest.*"forest"/],
    [{ tokens: { '0,0': ['runes'] } }, /runes.*"rune"/],
    [{ tokens: { '0,0': [{ kind: 'flag', face: 'high' }] } }, /No "flag \(high\)" token/],
    [{ piles: { supply: ['flag', 'flag', 'flag', 'flag'] } }, /piles\/supply\/3: No "flag" token/],
    [{ numberPiles: { core: [5] } }, /"core" has no pile/],
    [{ counters: { fame: 1 } }, /counters\/fame: .*seat/],
  ])('%j', (position, message) => {
    expect(run([], position)).toEqual({
      failure: {
        step: 0,
        message: expect.stringMatching(message),
        cause: expect.objectContaining({ code: 'faultAt' }),
      },
      frames: [],
    });
  });
});
