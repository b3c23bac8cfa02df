import { expect, test } from 'vitest';
import { bundled } from '../../../engine/rulebook/testing/books.ts';
import { Table } from '../table.ts';
import { readRecordFile } from './record-file.ts';
import { recordFileName, recordText } from './record-text.ts';

function recordOf(moves) {
  const opening = { scenario: bundled('base'), players: 3, with: [], options: {}, seed: '../봄 cup', moves: [] };
  const table = new Table(opening, Array(3).fill({ player: 'random' }));
  for (let move = 0; move < moves; move++) table.playBot();
  return table.record();
}

const read = (...parts) => readRecordFile(new Blob(parts));

test.each([0, 40])('a record of %i moves reads back, also as Notepad saves it', async (moves) => {
  const record = recordOf(moves);
  const text = recordText(record);
  expect(await read(text)).toEqual({ record });
  expect(await read(Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual({ record });
});

test('a file is named after its scenario and seed', () => {
  expect(recordFileName(recordOf(0))).toBe('base-봄-cup.game.json');
});

test('a bad file is refused with its cause, and a bad move with its line', async () => {
  const record = recordOf(40);
  expect((await read(JSON.stringify(record.scenario))).problem.code).toBe('notRecord');
  expect((await read(recordText({ ...record, record: 2 }))).problem.code).toBe('newerFormat');
  expect((await read(new Uint8Array(17 * 2 ** 20))).problem.code).toBe('tooLarge');
  expect((await read('')).problem).toBeDefined();
  const text = recordText(record).replace('"roll"', '"rol"');
  expect((await read(text)).problem.line).toBe(text.split('\n').findIndex((line) => line.includes('"rol"')) + 1);
});

test('a record of 50,000 moves opens at the table, and one move more is refused', async () => {
  const turns = (count) =>
    Array.from({ length: count }, (_, index) => ({
      seat: (index >> 1) % 3,
      move: { type: index % 2 ? 'endTurn' : 'roll', ...(index % 2 === 0 && { dice: [1, 1] }) },
    }));
  const fileOf = (count) => JSON.stringify({ ...recordOf(0), position: { phase: 'roll' }, moves: turns(count) });
  expect(await read(fileOf(50_001))).toEqual({ mostMoves: 50_000 });
  const { record } = await read(fileOf(50_000));
  const { length, view } = new Table(record, Array(3).fill({ player: 'person' })).news();
  expect([length, view.turnNumber]).toEqual([50_000, 25_001]);
});
