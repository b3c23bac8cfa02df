import { expect, test } from 'vitest';
import { dealt, position } from '../../testing/match.ts';
import { city, road, roll, settlement, ship } from '../../testing/moves.ts';
import { libraryOverlay, ocean } from '../../testing/scenarios.ts';

const overlays = [libraryOverlay('island-points')];
const HOME = { '-3,0': 'forest 5', '-3,1': 'hills 9' };
const ISLANDS = { ...HOME, '0,0': 'fields 4', '1,0': 'pasture 10', '0,3': 'gold 3' };
const HAND = { lumber: 5, brick: 5, wool: 5, grain: 7, ore: 3 };
const board = ocean(ISLANDS, { overlays });
/** The points of seat 0 after each move, less those that it began with. */
function gains(match, ...moves) {
  const before = match.each('points')[0];
  return moves.map((move) => match.play(move).each('points')[0] - before);
}
const landing = (scenario, ships, rival = {}, more = {}) =>
  position(scenario, [{ settlements: ['-3,0,N'], ships, hand: HAND }, rival], more);

test('the first settlement on a foreign island earns two more, in the open; later buildings there earn none', () => {
  const match = landing(board, ['0,0,NE', '1,0,SE']);
  expect(gains(match, settlement('0,0,N'), settlement('1,0,S'), city('0,0,N'))).toEqual([3, 4, 5]);
  expect(match.game.view(1).seats[0].points).toBe(6);
});

test('each island earns them, even one of gold alone, whoever came first', () => {
  const match = landing(board, ['0,0,NE', '0,3,NE'], { settlements: ['1,0,S'] });
  expect(gains(match, settlement('0,0,N'), settlement('0,3,N'))).toEqual([3, 6]);
});

test('an island is foreign to all but those who started on it', () => {
  const match = dealt(ocean(ISLANDS, { overlays, settings: { founding: { rounds: [{}] } } }), {
    players: 2,
    position: { phase: 'founding', seats: [{ ships: ['-3,1,SE', '0,0,NE'], hand: HAND }] },
  });
  match.play(settlement('-3,0,N'), road('-3,0,NE'), settlement('1,0,S'), road('1,0,SE'), roll(2));
  expect(match.each('points')).toEqual([1, 1]);
  expect(gains(match, settlement('-3,1,S'), settlement('0,0,N'))).toEqual([1, 4]);
});

test('the scenario says what an island is worth', () => {
  const match = landing(board, ['0,0,NE'], {}, { options: { 'island-points.points': 1 } });
  expect(gains(match, settlement('0,0,N'))).toEqual([2]);
});

test('beyond a desert belt the named land earns them, and the belt does not', () => {
  const belt = { ...HOME, '-2,0': 'desert', '-1,0': { terrain: 'fields', number: 4, tags: ['beyond'] } };
  const scenario = ocean(belt, { overlays, options: { 'island-points.islands': ['beyond'] } });
  const match = position(scenario, [{ roads: ['-2,0,NE', '-1,0,NE'], hand: HAND }]);
  expect(gains(match, settlement('-2,0,N'), settlement('-1,0,N'))).toEqual([1, 4]);
});

test('points stay when a discovery joins two islands', () => {
  const scenario = ocean(
    { ...HOME, '0,0': 'fields 4', '1,0': { terrain: 'desert', faceDown: true }, '2,0': 'hills 3' },
    { overlays },
  );
  const match = landing(scenario, ['0,0,NW', '2,0,NE']);
  expect(gains(match, settlement('0,0,N'), settlement('2,0,N'), ship('0,0,NE'))).toEqual([3, 6, 6]);
  expect(match.view.board.hexes['1,0'].faceDown).toBeUndefined();
});
