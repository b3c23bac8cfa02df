import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { useScratch } from '../../testing/call.ts';
import { runConformance } from './run.ts';

const scratch = useScratch();
const EMPTY = [0, 0, 0, 0, 0];

/** Two seats on four hexes in a row. Seat 0 starts with a brick and a lumber, and builds a road with them. */
function shortGame() {
  const state = { hands: [EMPTY, EMPTY], points: [0, 0], roadLengths: [0, 0], longestRoad: null, largestArmy: null };
  const step = (seat, move, fields, change) => ({ seat, move, ...fields, after: { ...Object.assign(state, change) } });
  const ore = (count) => [0, 0, 0, 0, count];
  const hexes = [
    { hex: '0,0', terrain: 'hills', number: 5 },
    { hex: '1,0', terrain: 'forest', number: 9 },
    { hex: '2,0', terrain: 'mountains', number: 4 },
    { hex: '3,0', terrain: 'desert', number: null },
  ];
  const legal = { road: ['0,0,E', '1,-1,SE', '-1,0,E', '0,-1,SE', '0,0,SE'] };
  const steps = [
    step(0, 'setupSettlement', { corner: '-1,1,N' }, { points: [1, 0] }),
    step(0, 'setupRoad', { edge: '-1,1,NE' }, { roadLengths: [1, 0] }),
    step(1, 'setupSettlement', { corner: '3,0,S' }, { points: [1, 1] }),
    step(1, 'setupRoad', { edge: '3,0,SE' }, { roadLengths: [1, 1] }),
    step(1, 'setupSettlement', { corner: '2,0,N' }, { points: [1, 2], hands: [EMPTY, ore(1)] }),
    step(1, 'setupRoad', { edge: '2,0,NE' }),
    step(0, 'setupSettlement', { corner: '1,-1,S' }, { points: [2, 2], hands: [[1, 1, 0, 0, 0], ore(1)] }),
    step(0, 'setupRoad', { edge: '0,0,NE' }),
    step(0, 'roll', { dice: [1, 3] }, { hands: [[1, 1, 0, 0, 0], ore(2)] }),
    step(0, 'road', { edge: '0,0,E', legal }, { hands: [EMPTY, ore(2)], roadLengths: [2, 1] }),
    step(0, 'endTurn', { legal: {} }),
    step(1, 'roll', { dice: [3, 4] }),
    step(1, 'robber', { hex: '0,0', victim: null, stolen: null }),
  ];
  return { id: 'short', seats: 2, board: { hexes, harbours: [], robber: '3,0' }, steps, winner: null };
}

function run(...args) {
  const printed = { stdout: '', stderr: '' };
  const into = (stream) => ({ write: (text) => (printed[stream] += text) });
  return { code: runConformance(args, { stdout: into('stdout'), stderr: into('stderr') }), ...printed };
}

const fileOf = (...lines) => scratch.write('games.jsonl.gz', gzipSync(`${lines.join('\n')}\n`));
const SOUND = JSON.stringify(shortGame());

test('a sound game passes, packed or not', () => {
  expect(run(fileOf(SOUND, SOUND))).toEqual({ code: 0, stdout: '2 passed, 0 failed\n', stderr: '' });
  expect(run(scratch.write('games.jsonl', `\ufeff${SOUND}\r\n\r\n`)).stdout).toBe('1 passed, 0 failed\n');
});

describe('a game fails, with its step and the difference', () => {
  const after = (index, fields) => (game) => Object.assign(game.steps[index].after, fields);
  const step = (index, fields) => (game) => Object.assign(game.steps[index], fields);
  test.each([
    ['a hand', after(8, { hands: [EMPTY, EMPTY] }), 'step 9 (roll by seat 0): hands'],
    ['points', after(0, { points: [2, 0] }), 'points: the record has [2,0], the engine [1,0]'],
    ['a length', after(9, { roadLengths: [3, 1] }), 'step 10 (road by seat 0): roadLengths'],
    ['the longest road', after(9, { longestRoad: 0 }), 'longestRoad: the record has 0, the engine null'],
    ['the largest army', after(12, { largestArmy: 1 }), 'step 13 (robber by seat 1): largestArmy'],
    ['a legal place too few', (game) => game.steps[9].legal.road.pop(), 'legal.road'],
    ['a legal place too many', (game) => game.steps[9].legal.road.push('1,0,E'), 'legal.road'],
    ['a list for a piece that cannot be paid', step(10, { legal: { city: [] } }), 'legal.city'],
    ['no list at a main decision', step(10, { legal: undefined }), 'list of legal places'],
    ['the winner', (game) => Object.assign(game, { winner: 1 }), 'winner: the record has 1, the engine null'],
    ['an illegal move', step(2, { corner: '0,0,S' }), 'step 3 (setupSettlement by seat 1): the engine refuses it'],
    ['the wrong seat', step(8, { seat: 1 }), 'waiting for "roll" from seat 0'],
    ['a roll without dice', step(8, { dice: undefined }), 'no "dice"'],
    ['an unknown terrain', (game) => Object.assign(game.board.hexes[0], { terrain: 'swamp' }), 'the board'],
  ])('%s', (_name, tamper, difference) => {
    const game = shortGame();
    tamper(game);
    const { code, stdout } = run(fileOf(JSON.stringify(game), SOUND));
    expect(code).toBe(1);
    expect(stdout).toMatch(/^short, .*\n1 passed, 1 failed\n$/);
    expect(stdout).toContain(difference);
  });
});

test('a corrupt line is a failed game, and the others are still played', () => {
  const { code, stdout } = run(
    fileOf(SOUND.slice(0, 99), 'null', JSON.stringify({ ...shortGame(), steps: [] }), SOUND),
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/^line 1: not a game.*\nline 2: .*\nline 3: .*\/steps\n1 passed, 3 failed\n$/);
});

test('a missing, empty or damaged file is a failure with a reason', () => {
  const reasonFor = (file) => {
    const { code, stdout, stderr } = run(file);
    expect([code, stdout]).toEqual([1, '0 passed, 0 failed\n']);
    return stderr;
  };
  expect(reasonFor(scratch.path('absent.gz'))).toMatch(/Cannot read .*no such file/);
  expect(reasonFor(fileOf())).toMatch(/holds no game/);
  expect(reasonFor(scratch.write('cut.gz', gzipSync(SOUND).subarray(0, 80)))).toMatch(/unexpected end of file/);
  expect(run()).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage') });
});
