import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { decodeFile } from '../read/decode.ts';
import { readPaste, readTable } from './read-table.ts';
import { COSTS, FACES, HARBOR_COUNTS, NUMBER_COUNTS, TERRAINS } from './testing/columns.ts';
import { writeTable } from './write-table.ts';

const rowsOf = (reading) => reading.rows ?? reading;
const counts = (table) => Object.entries(table).map(([id, count]) => ({ id, count }));

describe('a table as people save it', () => {
  it.each([
    ['plain', 'Terrain,Count\nForest,4\nFields,3\n'],
    ['with a byte order mark and CRLF', '\ufeffTerrain,Count\r\nForest,4\r\nFields,3\r\n'],
    ['with semicolons', 'sep=;\nTerrain;Count\nForest;4,0\nFields;3,00'],
    ['with tabs', 'Terrain\tCount\nForest\t4\nFields\t3'],
    ['under a title', 'Terrains, first try\n\nTerrain;Count\nForest;4\nFields;3'],
    ['with empty rows and columns', ',,\n,Terrain,Count,\n,Forest,4,\n,,\n\n,Fields,3,\n'],
    ['in capitals, padded and quoted', 'TERRAIN, COUNT\n forest , "4"\n"FIELDS","3.0"'],
    ['with numbers kept as text', 'Terrain,Count\nForest,\'4\nFields,="3"'],
    ['with exponents', 'Terrain,Count\nForest,4E+00\nFields,0.3e1'],
    ['with its columns swapped', 'Qty,Tile\n4,Forest\n3,Field'],
    ['without headings', 'Forest,4\nFields,3'],
    ['with decimal commas and no headings', 'Forest;4,0\nFields;3,0'],
    ['with a title and no headings', 'Terrains\nForest,4\nFields,3'],
    ['with a heading of its own', 'Terrain,Home island\nForest,4\nFields,3'],
    ['with everyday names', 'Terrain,Count\nwood,4\nWheat,3'],
    ['in Spanish', 'Terreno;Cantidad\nBosque;4\nCampos;3'],
    ['in Korean', '지형,개수\n숲,4\n밀,3'],
    ['with a sum at the foot', 'Terrain,Count\nForest,4\nFields,3\nTotal,7'],
  ])('reads %s', (_, text) => {
    expect(rowsOf(readTable(text, TERRAINS))).toEqual(counts({ forest: 4, fields: 3 }));
  });

  it.each(['utf16le', 'latin1'])('reads a translated title from %s', (encoding) => {
    const text = decodeFile(Buffer.from('Terrain;Count\r\nCIÉNAGA;2\r\n', encoding));
    expect(rowsOf(readTable(text, TERRAINS))).toEqual(counts({ marsh: 2 }));
  });

  it('reads names along the top', () => {
    expect(rowsOf(readTable('Number,2,6,12\nCount,1,2,0', NUMBER_COUNTS))).toEqual(counts({ 2: 1, 6: 2, 12: 0 }));
  });

  it('knows harbors by their rates and their goods', () => {
    const text = '3:1,4\n2:1 sheep,1\nClay port,2';
    expect(rowsOf(readTable(text, HARBOR_COUNTS))).toEqual(counts({ generic: 4, wool: 1, brick: 2 }));
  });

  it('takes an empty price for nothing, and says which columns it left out', () => {
    expect(readTable('Piece,Wood,Clay,Notes\nRoad,2,,cheap', COSTS)).toEqual({
      rows: [{ id: 'road', lumber: 2, brick: 0 }],
      ignored: ['Notes'],
    });
  });

  it('reads looks, expressions and grouped thousands', () => {
    const text = 'Text,Count,Value,Icon,Colour\nRuby,players * chests,"-1,000,000",GEM,red\nDud,1 000,,,#abc';
    expect(rowsOf(readTable(text, FACES))).toEqual([
      { text: 'Ruby', count: 'players * chests', value: -1_000_000, icon: 'gem', color: '#b3372b' },
      { text: 'Dud', count: 1000, value: null, icon: null, color: '#aabbcc' },
    ]);
  });
});

describe('a table with a fault', () => {
  it.each([
    ['Terrain,Count\n\nForrest,4', TERRAINS, { cause: 'unknownName', row: 3, cell: 'A3', suggestion: 'Forest' }],
    ['Forest,4\nHills,2.5', TERRAINS, { cause: 'notWhole', cell: 'B2', text: '2.5' }],
    ['Forest,-1', TERRAINS, { cause: 'outOfRange', cell: 'B1', values: { min: 0, max: 2500 } }],
    ['Forest;1.000', TERRAINS, { cause: 'ambiguous', cell: 'B1' }],
    ['Road;1,000', COSTS, { cause: 'ambiguous', cell: 'B1' }],
    ['Forest;1.500', TERRAINS, { cause: 'ambiguous', cell: 'B1' }],
    ['Terrain,Count\nForest,1,000', TERRAINS, { cause: 'extraCell', cell: 'C2' }],
    ['Forest,4\nwood,1', TERRAINS, { cause: 'rowTwice', cell: 'A2', values: { first: 1 } }],
    ['Terrain,Count,Amount\nForest,1,2', TERRAINS, { cause: 'columnTwice', cell: 'C1' }],
    ['Terrain,Home,Away\nForest,1,2', TERRAINS, { cause: 'missingColumn', row: 1, text: 'Count' }],
    ['Terrain\nForest\nHills', TERRAINS, { cause: 'missingColumn', text: 'Count' }],
    ['Forest\nHills', TERRAINS, { cause: 'missingColumn', text: 'Count' }],
    ['Terrain,Count\n"Forest,4\nHills,3', TERRAINS, { cause: 'openQuote', row: 2 }],
    ['Terrain,Count\n', TERRAINS, { cause: 'noRows' }],
    ['PK\u0003\u0004\0', TERRAINS, { cause: 'notText' }],
    ['Number,Count\n7,1', NUMBER_COUNTS, { cause: 'unknownName', cell: 'A2' }],
    ['Number;Count\n1.2;1', NUMBER_COUNTS, { cause: 'unknownName', cell: 'A2' }],
    ['Text,Count\nRuby,many', FACES, { cause: 'notWhole', cell: 'B2' }],
    ['Text,Count\nRuby,3-4', FACES, { cause: 'notWhole', cell: 'B2' }],
    ['Text,Count\nRuby', FACES, { cause: 'empty', cell: 'B2' }],
    ['Text,Count,Effects\nRuby,1,"[{""fly"":1}]"', FACES, { cause: 'notEffects', cell: 'C2' }],
    ['Text,Count,Id\nRuby,1,__proto__', FACES, { cause: 'notId', cell: 'C2' }],
  ])('refuses %j', (text, columns, fault) => {
    expect(readTable(text, columns)).toMatchObject({ fault });
  });

  it('refuses what is past the limits', () => {
    expect(readTable('Ruby,1\n'.repeat(2501), FACES)).toEqual({ fault: { cause: 'tooManyRows' } });
    expect(readTable('x'.repeat(2 ** 21 + 1), FACES)).toEqual({ fault: { cause: 'tooLarge' } });
  });
});

describe('a paste', () => {
  const atHills = { column: 'count', keys: ['hills', 'pasture', 'fields'] };

  it('lays bare figures down from the cell, gaps and all', () => {
    expect(rowsOf(readPaste('5\r\n\r\n7\r\n', TERRAINS, atHills))).toEqual(counts({ hills: 5, fields: 7 }));
    expect(readPaste('1\n2\n3\n4', TERRAINS, atHills)).toEqual({ fault: { cause: 'extraRow', row: 4 } });
  });

  it('sends named rows to their own places', () => {
    expect(rowsOf(readPaste('Desert\t1\nWood\t2', TERRAINS, atHills))).toEqual(counts({ desert: 1, forest: 2 }));
    const atTwo = { column: 'count', keys: ['2', '3'] };
    expect(rowsOf(readPaste('6\t2\n8\t3', NUMBER_COUNTS, atTwo))).toEqual(counts({ 6: 2, 8: 3 }));
    expect(rowsOf(readPaste('6\n8', NUMBER_COUNTS, atTwo))).toEqual(counts({ 2: 6, 3: 8 }));
  });

  it('grows a table of faces, and keeps the commas of a text', () => {
    const target = { column: 'text', keys: ['first'] };
    expect(rowsOf(readPaste('Gold, at last\nFace\nSand, again', FACES, target))).toEqual([
      { id: 'first', text: 'Gold, at last' },
      { text: 'Face' },
      { text: 'Sand, again' },
    ]);
  });
});

describe('a written table', () => {
  const parts = ['=', '+', '-', '@', "'", '"', ',', ';', '|', '\t', '\n', ' ', '#', 'Total', 'Count', '1', 'é', '숲'];
  const face = fc.record({
    text: fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 6 }).map((each) => each.join('')),
    count: fc.oneof(fc.nat(10_000), fc.constant('players > 4 ? 3 : 2')),
    value: fc.constantFrom(null, -5, 1000, '-players'),
    icon: fc.constantFrom(null, 'gem', 'M4 4h16v16H4z'),
    color: fc.constantFrom(null, '#A0b1c2'),
    effects: fc.constantFrom(null, '[{"give":{"ore":1}}]'),
  });

  it('comes back the same, and holds no formula', () => {
    const faces = fc.array(
      face.filter(({ text }) => text.trim() !== ''),
      { minLength: 1, maxLength: 4 },
    );
    fc.assert(
      fc.property(faces, (some) => {
        const rows = some.map((row, index) => ({ ...row, id: `face${index}` }));
        const csv = writeTable(rows, FACES);
        expect(rowsOf(readTable(decodeFile(Buffer.from(csv)), FACES))).toEqual(rows);
        const cells = Papa.parse(csv, { delimiter: ',' }).data.flat();
        expect(cells.filter((cell) => /^[=+\-@\t\r]/.test(cell) && cell !== '-5')).toEqual([]);
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  it('gives rows within their limits or a fault, however it is damaged', () => {
    const csv = writeTable(counts({ forest: 4, hills: 3, marsh: 12 }), TERRAINS);
    const known = TERRAINS[0].choices.map(({ id }) => id);
    const outcomes = new Set();
    const damage = (at, length, typed) => {
      const text = csv.slice(0, at) + typed.join('') + csv.slice(at + length);
      const pasted = readPaste(text, TERRAINS, { column: 'count', keys: ['forest', 'hills'] });
      for (const { rows = [], fault } of [readTable(text, TERRAINS), pasted]) {
        outcomes.add(fault?.cause ?? 'read');
        for (const { id, count } of rows) {
          expect(known).toContain(id);
          expect(Number.isInteger(count) && count >= 0 && count <= 2500).toBe(true);
        }
      }
    };
    const typed = fc.array(fc.constantFrom(...parts, '\r', '\0', '9999', '.'), { maxLength: 3 });
    fc.assert(fc.property(fc.nat(csv.length), fc.nat(12), typed, damage), { seed: 8, numRuns: 500 });
    expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'unknownName', 'notWhole', 'openQuote']));
  });

  it('tells apart two things of one name', () => {
    const [key, count] = TERRAINS;
    const columns = [{ ...key, choices: [...key.choices, { id: 'forest-2', names: ['Forest'] }] }, count];
    expect(writeTable(counts({ forest: 1, 'forest-2': 2 }), columns)).toBe(
      '\ufeffTerrain,Count\r\nForest,1\r\nforest-2,2\r\n',
    );
  });
});
