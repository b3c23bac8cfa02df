import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { readScenario } from '../read/read-scenario.ts';
import { scenarioWith, TWIN_ISLES } from '../testing/scenarios.ts';
import { fingerprintOf } from './fingerprint.ts';

const of = (text) => fingerprintOf(readScenario(text).scenario);
const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .reverse()
            .map(([key, member]) => [key, reversed(member)]),
        )
      : value;

describe('a fingerprint', () => {
  it('is the start of the SHA-256 of the compact JSON with sorted keys', () => {
    const hexes = '{"0,0":{"number":8,"terrain":"forest"},"1,0":{"terrain":"sea"}}';
    const text = `{"format":1,"id":"islet","layouts":[{"hexes":${hexes},"players":[3,4]}],"title":"Islet"}`;
    const digits = createHash('sha256').update(text).digest('hex').toUpperCase();
    expect(fingerprintOf(scenarioWith())).toBe(`${digits.slice(0, 4)}-${digits.slice(4, 8)}`);
  });

  it.each([
    ['comments, spaces and the order of keys', JSON.stringify(reversed(readScenario(TWIN_ISLES).scenario))],
    ['line ends', TWIN_ISLES.replaceAll('\n', '\r\n')],
    ['the side from which an edge is named', TWIN_ISLES.replace('"0,0,SE"', '"0,1,NW"')],
    ['the address of the schema', TWIN_ISLES.replace('{', '{ "$schema": "v1.json",')],
  ])('ignores %s', (_, text) => {
    expect(text).not.toBe(TWIN_ISLES);
    expect(of(text)).toBe(of(TWIN_ISLES));
  });

  it('ignores how letters are composed', () => {
    const [composed, decomposed] = ['NFC', 'NFD'].map((form) => scenarioWith({ title: 'Cañón 섬'.normalize(form) }));
    expect(fingerprintOf(decomposed)).toBe(fingerprintOf(composed));
  });

  it.each([
    ['a number', '"number": 8', '"number": 9'],
    ['a text', 'Islas gemelas', 'Islas Gemelas'],
    ['the place of a harbor', '"0,0,SE"', '"0,0,SW"'],
  ])('changes with %s', (_, from, to) => {
    expect(of(TWIN_ISLES.replace(from, to))).not.toBe(of(TWIN_ISLES));
  });
});
