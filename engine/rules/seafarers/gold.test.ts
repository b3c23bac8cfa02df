import { expect, test } from 'vitest';
import { dealt, position } from '../../testing/match.ts';
import { pick, road, roll, settlement } from '../../testing/moves.ts';
import { corners } from '../../testing/places.ts';
import { ocean } from '../../testing/scenarios.ts';

const C = corners('0,0');
const board = ocean({ '0,0': 'gold 5', '2,0': 'mountains 5', '-2,0': 'desert' });
const five = (seats, more) => position(board, seats, { phase: 'roll', ...more }).play(roll(5));

test('a settlement earns one card of choice and a city two, from the bank', () => {
  const match = five([{ settlements: [C.N] }, { cities: [C.SE] }, { cities: [C.SW] }]);
  expect(match.refusal(pick({ gold: 1 }))).toBe('malformed');
  expect(match.refusal(pick({ wool: 2 }))).toBe('notAsked');
  match.play(pick({ wool: 1 }), pick({ ore: 1, grain: 1 }), pick({ ore: 2 }));
  expect(match.each('hand')).toEqual([{ wool: 1 }, { ore: 1, grain: 1 }, { ore: 2 }]);
  expect(match.view).toMatchObject({ bank: { wool: 18, grain: 18, ore: 16 }, decision: { kind: 'main', seats: [0] } });
});

test('the robber blocks it', () => {
  expect(five([{ cities: [C.N] }], { robber: '0,0' }).decision.kind).toBe('main');
});

test('ordinary production is paid first, and what the bank then lacks cannot be picked', () => {
  const match = five([{ settlements: [C.N] }, { settlements: ['2,0,N'], hand: { ore: 18 } }]);
  expect([match.each('hand')[1], match.refusal(pick({ ore: 1 }))]).toEqual([{ ore: 19 }, 'bankLacks']);
});

test('players pick in turn from the roller, until the bank is empty', () => {
  const hoard = { lumber: 19, brick: 19, wool: 19, grain: 19, ore: 17 };
  const match = five([{ settlements: [C.N], hand: hoard }, { settlements: [C.SE] }, { settlements: [C.SW] }], {
    turn: 1,
  });
  match.playAs(1, pick({ ore: 1 })).playAs(2, pick({ ore: 1 }));
  expect(match.decision).toEqual({ kind: 'main', seats: [1] });
});

test('as a starting card it is one of choice', () => {
  const match = dealt(board, { players: 2 }).play(
    settlement('-2,0,N'),
    road('-2,0,NE'),
    settlement(C.S),
    road('0,0,SE'),
  );
  expect(match.play(settlement(C.N)).decision).toEqual({ kind: 'pick', seats: [1], left: 1 });
  expect(match.play(pick({ brick: 1 }), road('0,0,NE')).each('hand')).toEqual([{}, { brick: 1 }]);
});

test('a random board can keep red numbers off it', () => {
  const regions = {
    isle: { terrains: { gold: 2, forest: 2 }, numbers: { 6: 1, 8: 1, 4: 2 }, constraints: { noRedOn: ['gold'] } },
  };
  const isles = Object.fromEntries(['-3,0', '-1,0', '1,0', '3,0'].map((hex) => [hex, { region: 'isle' }]));
  const scenario = ocean(isles, { layout: { regions } });
  for (let seed = 0; seed < 20; seed++) {
    const gold = Object.values(dealt(scenario, { seed }).view.board.hexes).filter(({ terrain }) => terrain === 'gold');
    expect(gold.map(({ number }) => number)).toEqual([4, 4]);
  }
});
