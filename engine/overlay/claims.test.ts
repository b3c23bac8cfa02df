import { expect, test } from 'vitest';
import { after, ask, gameWith } from './testing/probe.ts';

const FLAG = "hex('0,0').top('flag')";
const placed = [{ place: 'flag', on: "hex('0,0')" }];
const claimed = [...placed, { claim: FLAG, by: 'seat(1)' }];
const flag = (more) => ({ kind: 'flag', face: 'plain', faceUp: true, ...more });
const owners = (match) => ask(match, "tokens('flag').map(t => t.owner)");

test('a claimed token stays on the board, and is its owner’s alone', () => {
  const match = after(claimed);
  expect(match.view.board.tokens['0,0']).toEqual([flag({ claimedBy: 1 })]);
  expect(ask(match, "seat(1).claimed('flag').first.hex")).toBe('0,0');
  expect(ask(match, "seat(0).claimed('flag')")).toEqual([]);
  expect(ask(match, "seat(1).claimed('rune')")).toEqual([]);
  expect(ask(match, "seat(1).count('flag')")).toBe(0);
  expect(owners(match)).toEqual([1]);
});

test.each([
  ['moving to a hex keeps the claim', { put: FLAG, on: "hex('1,0')" }, [1], 1],
  ['moving to an edge keeps it', { put: FLAG, on: "edge('0,0,E')" }, [1], 1],
  ['another claim takes it over', { claim: FLAG }, [0], 0],
  ['a release ends it', { release: FLAG }, [], 0],
  ['a pile ends it', { put: FLAG, on: "pile('supply')" }, [], 0],
  ['whoever keeps the token owns it', { keep: FLAG }, [0], 0],
  ['leaving the game ends it', { remove: FLAG }, [], 0],
])('%s', (_, effect, expected, stillClaimed) => {
  const match = after([...claimed, effect]);
  expect(owners(match)).toEqual(expected);
  expect(ask(match, "seat(1).claimed('flag').length")).toBe(stillClaimed);
});

test('a token that is not on the board cannot be claimed', () => {
  expect(owners(after([{ claim: "pile('supply').top('flag')" }]))).toEqual([]);
});

test('a claim shows nobody a hidden face', () => {
  const match = after([{ place: 'rune', on: "hex('0,0')" }, { claim: "hex('0,0').top('rune')" }]);
  expect(ask(match, "seat(0).claimed('rune').map(t => t.seenBy(seat(0)))")).toEqual([false]);
});

test('points that read claims follow them', () => {
  const rules = [
    {
      id: 'score',
      adjust: 'points',
      to: "value + seat.claimed('flag').length + 2 * tokens('flag').count(t => t.owner == seat)",
    },
    { id: 'claim', action: 'Claim', do: [{ claim: FLAG }] },
    { id: 'release', action: 'Release', do: [{ release: FLAG }] },
  ];
  const match = gameWith(rules, [], { tokens: { '0,0': [{ kind: 'flag', claimedBy: 1 }] } });
  const points = () => match.view.seats.slice(0, 2).map((seat) => seat.points);
  expect(points()).toEqual([0, 3]);
  match.play({ type: 'act', action: 'claim' });
  expect(points()).toEqual([3, 0]);
  match.play({ type: 'act', action: 'release' });
  expect(points()).toEqual([0, 0]);
});

test.each([
  ['0,0', '0,0', 0],
  ['0,0', '1,-1', 1],
  ['1,-1', '0,1', 2],
  ['-1,0', '4,0', 5],
  ['4,0', '0,1', 4],
])('from %s to %s are %i steps', (from, to, steps) => {
  expect(ask(gameWith([]), `hex('${from}').stepsTo(hex('${to}'))`)).toBe(steps);
});

test('the frame is no steps away', () => {
  expect(ask(gameWith([]), "hex('0,0').stepsTo(corner('4,0,N').hexes.find(h => h.frame))")).toBe(0);
});

test('a token is chosen by its place as well as by its number', () => {
  const tokens = { '0,0': ['flag'], '1,0': ['flag'] };
  const match = after([{ choose: "tokens('flag')", as: 'chosen', do: [{ claim: 'chosen' }] }], [], { tokens });
  expect(match.refusal({ type: 'choose', choice: '4,0' })).toBe('notACandidate');
  expect(ask(match.play({ type: 'choose', choice: '1,0' }), "seat(0).claimed('flag').first.hex")).toBe('1,0');
});
