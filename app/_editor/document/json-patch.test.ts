import fc from 'fast-check';
import { type ParseError, parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { editJson } from './json-patch.ts';

const becomes = (text, target) =>
  editJson(text, (value) => {
    for (const key of Object.keys(value)) delete value[key];
    Object.assign(value, target);
  });

describe('editJson', () => {
  it.each([
    ['changes a value in place', '{ "a" :1 , "b": 2.0 }', { a: 5, b: 2 }, '{ "a" :5 , "b": 2.0 }'],
    ['adds to a one-line object', '{ "b": 1 }', { a: 0, b: 1, c: [1, 2] }, '{ "a": 0, "b": 1, "c": [1, 2] }'],
    ['removes the first key', '{ "a": 1, "b": 2 }', { b: 2 }, '{ "b": 2 }'],
    ['removes the last key', '{ "a": 1, "b": 2 }', { a: 1 }, '{ "a": 1 }'],
    ['swaps the only key', '{ "a": 1 }', { b: 2 }, '{ "b": 2 }'],
    ['empties an object', '{ "a": {\n "b": 1\n} }', { a: {} }, '{ "a": {} }'],
    ['takes items from a list', '{"a": [1, 2,  3, 4]}', { a: [2, 3] }, '{"a": [2,  3]}'],
    ['puts an item first in a list', '{"a": [1, 2]}', { a: [0, 1, 2] }, '{"a": [0, 1, 2]}'],
    ['keeps the order of keys', '{ "b": 1, "a": 2 }', { a: 3, b: 1 }, '{ "b": 1, "a": 3 }'],
    ['adds after a comment', '{\n  "a": 1 // one\n}', { a: 1, b: 2 }, '{\n  "a": 1, // one\n  "b": 2\n}'],
    ['keeps a trailing comma', '{\n  "a": 1,\n}', { a: 1, b: 2 }, '{\n  "a": 1,\n  "b": 2,\n}'],
    ['removes a whole line', '{\n  "a": 1,\n  "b": 2,\n  "c": 3\n}', { a: 1, c: 3 }, '{\n  "a": 1,\n  "c": 3\n}'],
    [
      'keeps the comments of a removed key',
      '{\n  // above\n  "a": 1, // beside\n  "b": 2\n}',
      { b: 2 },
      '{\n  // above\n  // beside\n  "b": 2\n}',
    ],
    [
      'follows tabs and CRLF, and gives a growing table a line for each entry',
      '{\r\n\t"a": 1\r\n}\r\n',
      { a: 1, harbors: { '0,0,E': 'ore' } },
      '{\r\n\t"a": 1,\r\n\t"harbors": {\r\n\t\t"0,0,E": "ore"\r\n\t}\r\n}\r\n',
    ],
  ])('%s', (_, text, target, expected) => {
    expect(becomes(text, target)).toBe(expected);
  });

  it('leaves broken text alone', () => {
    expect(becomes('{ "a": 1', { a: 2 })).toBe('{ "a": 1');
  });

  it('reaches any value from any spelling of another, and keeps the outer comments', () => {
    const key = fc.constantFrom('a', 'b', 'c', '7', 'hexes', 'x,y');
    const { object } = fc.letrec((tie) => ({
      value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(1, 2, null, true, '// ,'), tie('list'), tie('object')),
      list: fc.array(tie('value'), { maxLength: 4 }),
      object: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
    }));
    const gaps = fc.infiniteStream(fc.constantFrom('', ' ', '\n  ', ' // #, ]\n', '/* #,\n */', '\r\n// #\r\n'));
    fc.assert(
      fc.property(object, object, gaps, fc.boolean(), (from, to, stream, trailing) => {
        const spell = (value, depth) => {
          if (typeof value !== 'object' || value === null) return JSON.stringify(value);
          const gap = () => stream.next().value.replace('#', depth === 0 ? 'outer' : 'inner');
          const list = Array.isArray(value);
          const parts = Object.entries(value).map(
            ([name, member]) => `${gap()}${list ? '' : `"${name}": `}${spell(member, depth + 1)}${gap()}`,
          );
          const inside = parts.join(',') + (trailing && parts.length > 0 ? ',' : '') + gap();
          return list ? `[${inside}]` : `{${inside}}`;
        };
        const text = spell(from, 0);
        const result = becomes(text, to);
        const errors: ParseError[] = [];
        expect(parse(result, errors, { allowTrailingComma: true })).toEqual(to);
        expect(errors).toEqual([]);
        expect(result.split('outer').length).toBe(text.split('outer').length);
        expect(becomes(text, from)).toBe(text);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

it('moves the items of a list with their comments', () => {
  const [first, second] = ['\n  // one\n  { "a": /* in */ 1 }', '\n  {"b":2}'];
  const swapped = (text) => editJson(text, (list) => list.reverse());
  expect(swapped(`[${first}, // beside\n  {"b":2}\n]`)).toBe(`[${second},${first} // beside\n]`);
  expect(swapped('[{ "a": /* in */ 1 }, {"b":2}]')).toBe('[{"b":2}, { "a": /* in */ 1 }]');
});

it('keeps the comments of an item that changes while another comes or goes', () => {
  const mine = (players) => `{ "players":${players}, /* mine */ "hexes":{"a":1} }`;
  const other = '{ "players": 4, "hexes": { "b": 2 } }';
  const [changed, second] = [{ players: 3, hexes: { a: 1 } }, JSON.parse(other)];
  const holding = (text, ...items) => editJson(text, (list) => list.splice(0, list.length, ...items));
  expect(holding(`[${mine(7)}]`, changed, second)).toBe(`[${mine(3)}, ${other}]`);
  expect(holding(`[${mine(7)}]`, second, changed)).toBe(`[${other}, ${mine(3)}]`);
  expect(holding(`[${mine(7)}, ${other}]`, changed)).toBe(`[${mine(3)}]`);
  expect(holding(`[${other}, ${mine(7)}]`, changed)).toBe(`[${mine(3)}]`);
});

it('edits a text that starts with a byte order mark', () => {
  expect(becomes('\ufeff{ "a": 1 }', { a: 2 })).toBe('\ufeff{ "a": 2 }');
});
