import { describe, expect, test } from 'vitest';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  bankTrade,
  discard,
  endTurn,
  movePirate,
  moveRobber,
  moveShip,
  playCard,
  road,
  roll,
  settlement,
  ship,
  steal,
} from '../../testing/moves.ts';
import { corners, sides, spur } from '../../testing/places.ts';
import { ocean, scenarioOf } from '../../testing/scenarios.ts';

const C = corners('0,0');
const R = sides('0,0');
/** The pirate's target is the sea at 0,0, with land to its north-west. */
const board = ocean({ '0,-1': 'forest 5', '2,1': 'hills 9' });
const seven = (seats = [], more = {}) =>
  position(board, seats, { phase: 'roll', pirate: '2,0', ...more }).play(roll(7));

test('with no desert and no stated start, robber and pirate wait off the board', () => {
  const bare = scenarioOf({ '0,0': 'forest 5', '1,0': 'sea' }, { expansions: { seafarers: 'required' } });
  const match = position(bare, [], { phase: 'roll' });
  expect(match.view.board).toMatchObject({ robber: null, pirate: null });
  expect(match.play(roll(7)).game.legalMoves()).toEqual([moveRobber('0,0'), movePirate('1,0')]);
});

test('a layout says where they start', () => {
  const { view } = dealt(ocean({ '0,0': 'forest 5' }, { layout: { robber: '0,0', pirate: '1,0' } }));
  expect(view.board).toMatchObject({ robber: '0,0', pirate: '1,0' });
});

test.each([
  [movePirate('0,0'), { robber: null, pirate: '0,0' }],
  [moveRobber('0,-1'), { robber: '0,-1', pirate: '2,0' }],
])('a 7 moves exactly one of them, after the discards: %o', (move, places) => {
  const match = seven([{ hand: { ore: 8 } }]);
  expect(match.refusal(move)).toBe('otherDecision');
  expect(match.play(discard({ ore: 4 }), move).view).toMatchObject({ board: places, decision: { kind: 'main' } });
});

test('the pirate goes to another sea hex, and the robber stays on land', () => {
  const moves = [movePirate('2,0'), movePirate('0,-1'), moveRobber('0,0')];
  expect(moves.map((move) => seven().refusal(move))).toEqual(['mustMove', 'needsWater', 'needsLand']);
});

test('a knight that moves the pirate counts for the army', () => {
  const match = position(board, [{ army: 2, cards: ['knight'] }]).play(playCard('knight'), movePirate('0,0'));
  expect(match.view).toMatchObject({ holders: { largestArmy: 0 }, decision: { kind: 'main' } });
});

test('it takes one card from a rival with a ship beside it, and none for a building or a road', () => {
  const seats = [
    { ships: [R.SW] },
    { ships: [R.E, R.SE], hand: { ore: 3 } },
    { cities: [C.N], roads: [R.NW], hand: { wool: 3 } },
  ];
  const match = seven(seats).play(movePirate('0,0'));
  expect(match.game.legalMoves()).toEqual([steal(1)]);
  expect(match.play(steal(1)).each('handSize')).toEqual([1, 2, 3]);
});

test('the robber takes nothing for a ship', () => {
  expect(seven([{}, { ships: [R.NW], hand: { ore: 1 } }]).play(moveRobber('0,-1')).decision.kind).toBe('main');
});

test('no ship is built on its sides, nor moved to or from them', () => {
  const red = { settlements: [C.N], ships: [R.NE, spur(C.N)], hand: RICH };
  const match = position(board, [red], { pirate: '0,0' });
  const moves = [ship(R.E), moveShip(spur(C.N), R.NW), moveShip(R.NE, '0,-1,NE')];
  expect(moves.map((move) => match.refusal(move))).toEqual(new Array(3).fill('pirateBlocks'));
  expect(match.refusal(ship(sides('1,0').NW))).toBeNull();
});

test('it leaves roads, buildings, production, harbors and lengths alone', () => {
  const red = { ships: [R.NE, R.E], hand: RICH };
  const match = position(board, [red], { pirate: '0,0', harbors: { [R.NW]: 'ore' } });
  match.play(settlement(C.N), road(R.NW), bankTrade({ ore: 2 }, { wool: 1 }), endTurn, roll(5));
  expect(match.view.seats[0]).toMatchObject({ routeLength: 3, hand: { lumber: 5 } });
});

describe('the frame', () => {
  test('takes the pirate off the map, where it robs and blocks nobody', () => {
    const match = seven([
      { ships: ['3,0,NE'], hand: { lumber: 1, wool: 1 } },
      { ships: ['3,0,SE'], hand: { ore: 1 } },
    ]);
    expect(match.play(movePirate(null), ship('3,0,E')).view.board.pirate).toBeNull();
  });

  test('is no move for a pirate that is there already', () => {
    expect(seven([], { pirate: null }).refusal(movePirate(null))).toBe('mustMove');
  });

  test('may be forbidden', () => {
    expect(seven([], { options: { pirateOnFrame: false } }).refusal(movePirate(null))).toBe('offBoard');
  });
});

test('a scenario may leave out either figure', () => {
  expect(seven([], { pirate: null, options: { pirate: false } }).refusal(movePirate('0,0'))).toBe('notInPlay');
  expect(seven([], { options: { robber: false } }).refusal(moveRobber('0,-1'))).toBe('notInPlay');
});
