import { expect, test } from 'vitest';
import { island } from '../../../engine/testing/scenarios.ts';
import { COMMANDS, QUESTIONS } from '../calls.ts';
import { seatsFor } from '../seating.ts';
import { Table } from '../table.ts';
import { FIRST_BRUSH, strokeAt } from './brush.ts';
import { withExample } from './example/use-keeper.ts';

function checking(moves = []) {
  const opening = { scenario: island(), players: 3, with: [], options: {}, seed: 0, position: {}, moves };
  const table = new Table(opening, seatsFor(3));
  table.setManner({ designing: true, showHidden: true });
  return table;
}

const tap = (table, at, seat, tool) =>
  COMMANDS.changeByHand(table, strokeAt(at, { ...FIRST_BRUSH, tool }, seat, table.news().view.board));
const piecesOn = (table) => table.news().view.board.pieces;

test('a tap lays a piece, replaces another, or takes its like off; each can be undone and replayed', () => {
  const table = checking();
  tap(table, '0,0,N', 0, 'settlement');
  tap(table, '0,0,N', 1, 'settlement');
  tap(table, '0,0,N', 1, 'settlement');
  expect(piecesOn(table)).toEqual({});
  expect(tap(table, '0,0,E', 0, 'ship')).toBe('notInPlay');
  table.undo();
  expect(piecesOn(checking(table.record().moves))).toEqual({ '0,0,N': { piece: 'settlement', seat: 1 } });
});

test('a refusal is offered for an example once, and not after its position is undone', () => {
  const table = checking();
  const offered = () => QUESTIONS.sketchExample(table, 1).refusals.map(({ step }) => step.because);
  tap(table, '0,0,N', 0, 'settlement');
  for (let times = 0; times < 2; times++) COMMANDS.playAll(table, [{ type: 'roll' }]);
  expect(offered()).toEqual(['alreadyRolled']);
  table.undo();
  tap(table, '0,0,S', 0, 'settlement');
  expect(offered()).toEqual([]);
});

test('an example is added to a text without touching the rest, and a broken text is left alone', () => {
  const example = { title: 'Mine', steps: [] };
  const head = '{\n  // My notes\n  "layouts": [ ]';
  const text = withExample(`${head}\n}`, example);
  expect(text.startsWith(head)).toBe(true);
  expect(withExample(text, example).match(/Mine/g)).toHaveLength(2);
  for (const broken of [head, 'null', '{ "layouts": [], "examples": 3 }'])
    expect(withExample(broken, example)).toBeUndefined();
});
