import { expect, test } from 'vitest';
import { runExample } from '../../index.ts';
import { settlement } from '../../testing/moves.ts';
import { bundled } from '../../testing/scenarios.ts';

const base = bundled('base');

test.each(base.examples.map((example) => [example.title.en, example]))('%s', (_title, example) => {
  expect(runExample(base, example).failure).toBeUndefined();
  expect(example.steps.filter(({ note }) => !note?.en)).toEqual([]);
});

test('the sample that the format was designed around holds on the base island', () => {
  const example = {
    title: 'A settlement cuts a road',
    players: 3,
    position: {
      turn: 1,
      phase: 'main',
      seats: [
        { settlements: ['0,0,N'], roads: ['0,0,NE', '0,0,E', '0,0,SE', '0,0,SW', '0,0,W'] },
        { settlements: ['0,2,N'], roads: ['0,1,NE', '0,1,E'], hand: { brick: 1, lumber: 1, wool: 1, grain: 1 } },
        { cities: [], ships: [], cards: ['knight'] },
      ],
      holders: { longestRoute: 0 },
    },
    steps: [
      { expect: ['seat(0).routeLength == 5', 'seat(0).points == 3'] },
      { refused: settlement('1,0,S') },
      {
        move: settlement('0,1,N'),
        expect: ['seat(0).routeLength == 3', "!seat(0).holds('longestRoute')", "seat(1).hand('brick') == 0"],
      },
    ],
  };
  const { failure, frames } = runExample(base, example);
  expect([failure, frames.length]).toEqual([undefined, 4]);
});
