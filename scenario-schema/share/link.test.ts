import { readdirSync, readFileSync } from 'node:fs';
import { constants, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../format/limits.ts';
import { decodeFile } from '../read/decode.ts';
import { readScenario } from '../read/read-scenario.ts';
import { scenarioWith, TWIN_ISLES } from '../testing/scenarios.ts';
import { fileText } from '../write/json-print.ts';
import { fromBase62, toBase62 } from './base62.ts';
import { fingerprintOf, fingerprintOfValue } from './fingerprint.ts';
import { LINK_LIMITS, readLink, writeBundledLink, writeLink } from './link.ts';
import { frame } from './link-frame.ts';
import { LINK_WORDS } from './link-words.ts';

const SITE = 'https://example.org/games/open/#';
const FOLDER = new URL('../../public/scenarios/', import.meta.url);
const TABLE = {
  players: 3,
  with: ['cities-and-knights'],
  options: { victoryPoints: 11, 'a.on': false, 'a.areas': ['east', 'west'], 'a.mix': { gold: 2 } },
  seed: '봄 #1 & ñ%20',
};
const twins = readScenario(TWIN_ISLES).scenario;
const link = writeLink(twins, TABLE);
const whole = { text: JSON.stringify(twins), table: TABLE };
const seeded = { seed: 8, numRuns: 300 };
/** A link whose frame is sound, round any content. */
const holding = (content, version = 1) => frame(version, toBase62(deflateRawSync(content)));

test.each(readdirSync(FOLDER))('%s goes through a link, whole and by name, and through a file unchanged', (name) => {
  const { scenario } = readScenario(decodeFile(readFileSync(new URL(name, FOLDER))));
  const data = writeLink(scenario, TABLE);
  expect(data).toMatch(/^[0-9A-Za-z]+$/);
  expect((SITE + data).length).toBeLessThan(LINK_LIMITS.offered);
  const { text, table } = readLink(SITE + data);
  const arrived = readScenario(text).scenario;
  const saved = readScenario(decodeFile(Buffer.from(fileText(arrived)))).scenario;
  // As text, so that the order of keys counts too.
  for (const each of [arrived, saved]) expect(JSON.stringify(each)).toBe(JSON.stringify(scenario));
  expect(table).toEqual(TABLE);

  const bundled = { id: scenario.id, fingerprint: fingerprintOf(scenario) };
  expect(readLink(writeBundledLink(bundled, TABLE))).toEqual({ bundled, table: TABLE });
  expect(writeBundledLink(bundled, { players: 4, seed: '123456' }).length).toBeLessThan(100);
});

/* These were sent to people. If one stops opening, mend the reader: never write them anew. */
describe('links of version 1 open for ever', () => {
  test('a whole scenario', () => {
    const { text, table } = readLink(
      '1001hSjG0yzqblGENsQcQhODbzsfkNxtLa3sxLW0jxDSIhfzpT9y4Y8OaNM2Y5oAbePPwKToySFqBO9eDbbQBTQuKXkoh2hVTdXWnLffqK79vskSzl43001h',
    );
    expect([JSON.parse(text), table]).toEqual([
      {
        format: 1,
        id: 'islet',
        title: { en: 'Islet', es: 'Peñón', ko: '작은 섬' },
        layouts: [{ players: [3, 4], hexes: { '0,0': { terrain: 'forest', number: 8 }, '1,0': { terrain: 'sea' } } }],
      },
      { players: 3, options: { victoryPoints: 7 }, seed: 'spring' },
    ]);
  });

  test('a bundled one', () => {
    expect(readLink('1000hZxV9B48IceWBZ4Nwye4X52LyzeiKycdJdKRnMYsV9oLGifdTM000h')).toEqual({
      bundled: { id: 'base', fingerprint: '0123-ABCD' },
      table: { players: 6, with: ['cities-and-knights'], seed: '42' },
    });
  });

  test('their dictionary is as it was', () =>
    expect(fingerprintOfValue([...Buffer.from(LINK_WORDS)])).toBe('07DE-1C8C'));
});

const escaped = (text) => [...text].map((letter) => `%${letter.charCodeAt(0).toString(16).toUpperCase()}`).join('');
const MANGLINGS = {
  'a full stop': (address) => `${address}.`,
  'brackets and more words': (address) => `Look (<${address}>), it is new`,
  'a numbered subject before it': (address) => `Round #2: ${address}`,
  'wrapped lines': (address) => address.replace(/.{60}/g, '$&\r\n'),
  'quoted lines': (address) => address.replace(/.{1,60}/g, '> $&\n'),
  'escaped line breaks': (address) => address.replace(/.{60}/g, '$&%0D%0A'),
  'unseen breaks': (address) => address.replace(/.{40}/g, '$&\u200b\u00ad'),
  'escaped unseen breaks': (address) => encodeURI(address.replace(/.{40}/g, '$&\u200b')),
  'escaping as a whole': encodeURIComponent,
  'escaping twice': (address) => encodeURIComponent(encodeURIComponent(address)),
  'every character escaped': escaped,
  'a tracker at its end': (address) => `${address}?utm_source=chat`,
  'an anchor at its end': (address) => `${address}&rule.house.first`,
};

test.each(Object.entries(MANGLINGS))('a link opens with %s', (_, mangle) => {
  expect(readLink(mangle(SITE + link))).toEqual(whole);
});

test('every prefix of a link says that it is cut off, also with a mark of the cut, or escaped', () => {
  const named = writeBundledLink({ id: 'base', fingerprint: '0123-ABCD' });
  const faults = new Set();
  for (const address of [link, SITE + link, SITE + named, SITE + escaped(named)])
    for (let length = 0; length < address.length; length++)
      for (const mark of ['', '…', '...']) faults.add(readLink(address.slice(0, length) + mark).fault);
  expect([...faults]).toEqual(['cutOff']);
});

test('one character changed, lost or added anywhere says that the link is damaged', () => {
  const faults = new Set();
  // A loss in the last four, which mark the end, cannot be told from a cut.
  for (let at = 0; at < link.length - 4; at++) {
    const other = link[at] === 'x' ? 'y' : 'x';
    for (const middle of [other, '', other + link[at]])
      faults.add(readLink(SITE + link.slice(0, at) + middle + link.slice(at + 1)).fault);
  }
  expect([...faults]).toEqual(['damaged']);
});

test('a later version is told from a damaged link', () => {
  expect([2, 10, 61].map((version) => readLink(holding('{}\n{}', version)).fault)).toEqual(['newer', 'newer', 'newer']);
});

describe('the unpacked size', () => {
  const padded = (bytes) => holding(`{}\n${' '.repeat(bytes)}`);

  test('may be that of a file, and no more', () => {
    expect(readLink(padded(LIMITS.bytes)).text).toHaveLength(LIMITS.bytes);
    expect(readLink(padded(LIMITS.bytes + 1))).toEqual({ fault: 'tooLarge' });
    expect(readLink(writeLink(twins, { seed: 'x'.repeat(LINK_LIMITS.heading) }))).toEqual({ fault: 'tooLarge' });
  });

  test('is refused before the end of two gigabytes is reached', () => {
    const megabyte = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
    // Whoever read on to the last byte would find it broken, and say that instead.
    const packed = Buffer.concat([...Array(2000).fill(megabyte), Buffer.from([0xff])]);
    expect(packed.length).toBeLessThan(LIMITS.bytes);
    expect(readLink(frame(1, toBase62(packed)))).toEqual({ fault: 'tooLarge' });
  });
});

test.each([
  'no heading',
  '[]\n{}',
  '{"players":"4"}\n{}',
  '{"with":["toString"]}\n{}',
  '{"options":{"a":null}}\n{}',
  '{"options":{"a":[[1]]}}\n{}',
  '{"seed":{}}\n{}',
  '{"__proto__":{"players":4}}\n{}',
  '{"id":"../../sw","fingerprint":"0123-ABCD"}\n',
  '{"id":"base","fingerprint":"<b>"}\n',
  `${'['.repeat(30_000)}\n{}`,
])('a sound frame round %.40j is damaged', (content) => {
  expect(readLink(holding(content))).toEqual({ fault: 'damaged' });
});

describe('fuzzing', () => {
  test('any bytes go through base 62', () => {
    const bytes = fc.oneof(
      fc.uint8Array({ maxLength: 100, size: 'max' }),
      fc.nat(100).map((length) => new Uint8Array(length).fill(255)),
    );
    fc.assert(
      fc.property(bytes, (each) => void expect(fromBase62(toBase62(each))).toEqual(each)),
      seeded,
    );
  });

  test('any title and seed arrive as they left', () => {
    const anyText = fc.string({
      unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\ud83d', '\n', '"')),
    });
    fc.assert(
      fc.property(anyText, anyText, (title, seed) => {
        const { text, table } = readLink(writeLink(scenarioWith({ title }), { seed }));
        expect([JSON.parse(text).title, table.seed]).toEqual([title, seed]);
      }),
      { ...seeded, numRuns: 100 },
    );
  });

  test('a spliced link gives a fault or the very same content', () => {
    fc.assert(
      fc.property(fc.nat(link.length), fc.nat(20), fc.string({ unit: 'grapheme' }), (at, lost, added) => {
        const reading = readLink(SITE + link.slice(0, at) + added + link.slice(at + lost));
        expect([whole, { fault: 'cutOff' }, { fault: 'damaged' }]).toContainEqual(reading);
      }),
      seeded,
    );
  });

  test('no bytes inside a sound frame make a reader throw', () => {
    const packed = deflateRawSync(`${JSON.stringify(TABLE)}\n${whole.text}`);
    const flipped = fc
      .tuple(fc.nat(packed.length - 1), fc.nat(255))
      .map(([at, byte]) => Uint8Array.from(packed).with(at, byte));
    const headed = fc.json().map((json) => deflateRawSync(`${json}\n${json}`));
    const kinds = new Set();
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array({ maxLength: 200, size: 'max' }), flipped, headed), (bytes) => {
        const { fault, text } = readLink(frame(1, toBase62(bytes)));
        kinds.add(fault ?? (readScenario(text).scenario ? 'scenario' : 'problems'));
      }),
      { ...seeded, numRuns: 1000 },
    );
    expect([...kinds].sort()).toEqual(['damaged', 'problems', 'scenario']);
  });
});
