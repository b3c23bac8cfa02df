import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { decodeFile } from '../read/decode.ts';
import { readScenario } from '../read/read-scenario.ts';
import { scenarioWith } from '../testing/scenarios.ts';
import { looksLikePack, PACK_LIMITS } from './pack-limits.ts';
import { readPack } from './read-pack.ts';
import { packOf } from './testing/packs.ts';
import { fingerprintOfPack, writePack } from './write-pack.ts';

const small = (fields) => packOf([scenarioWith({ id: 'isle', title: 'Île' })], fields);
const faultsIn = (value) => readPack(JSON.stringify(value)).problems.map(({ code, path }) => `${code} ${path}`);

describe('an event pack', () => {
  it('carries every bundled scenario unchanged', () => {
    const files = readdirSync('public/scenarios').map((name) => readFileSync(`public/scenarios/${name}`, 'utf8'));
    const pack = packOf(files.map((text) => readScenario(text).scenario));
    const read = readPack(writePack(pack));
    expect(read.problems).toEqual([]);
    expect(JSON.stringify(read.pack.scenarios)).toBe(JSON.stringify(pack.scenarios));
    expect(read.pack).toEqual(pack);
  });

  it('reads alike with comments, a trailing comma and CRLF, in any encoding', () => {
    const text = `// Ours\n${writePack(small()).replace(/\n}\n$/, ',\n}')}`.replaceAll('\n', '\r\n');
    for (const bytes of [
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text, 'latin1'),
    ]) {
      expect(looksLikePack(decodeFile(bytes))).toBe(true);
      expect(readPack(decodeFile(bytes)).pack).toEqual(small());
    }
  });

  it('is told from a scenario, even one that speaks of packs', () => {
    const scenario = scenarioWith({ notes: 'Write "hexwrightPack": 1.' });
    expect(looksLikePack(JSON.stringify(scenario))).toBe(false);
    expect(faultsIn(scenario)).toEqual(['notPack ']);
    expect(readScenario(writePack(small())).problems.map(({ code }) => code)).toEqual(['packNotScenario']);
  });

  it('names the place of a fault, in the schedule or in a scenario', () => {
    const text = writePack(small()).replace('"forest"', '"forrest"').replace('"scenario": "isle"', '"scenario": "isl"');
    const lineOf = (word) => text.split('\n').findIndex((line) => line.includes(word)) + 1;
    expect(readPack(text).problems).toMatchObject([
      { code: 'notInPack', path: '/rounds/0/scenario', suggestion: 'isle', line: lineOf('"isl"') },
      { path: '/scenarios/isle/layouts/0/hexes/0,0/terrain', suggestion: 'forest', line: lineOf('forrest') },
    ]);
    expect(faultsIn(small({ note: 'Hello' }))).toEqual(['unknownKey /note']);
    expect(faultsIn(packOf([scenarioWith({ id: 'constructor' })]))).toEqual(['reservedName /scenarios/constructor']);
  });

  it('refuses a newer format, and what is past a limit, for that reason alone', () => {
    const [round] = small().rounds;
    const many = (limit, item) => Array(limit + 1).fill(item);
    const scenarios = Object.fromEntries(many(PACK_LIMITS.scenarios).map((_, index) => [`s${index}`, {}]));
    expect(faultsIn(small({ hexwrightPack: 2, heats: [] }))).toEqual(['newerFormat /hexwrightPack']);
    expect(faultsIn(small({ scenarios }))).toEqual(['tooManyItems /scenarios']);
    expect(faultsIn(small({ rounds: many(PACK_LIMITS.rounds, round) }))).toEqual(['tooManyItems /rounds']);
    const crowded = { ...round, tables: many(PACK_LIMITS.tables, { players: 3 }) };
    expect(faultsIn(small({ rounds: [crowded] }))).toEqual(['tooManyItems /rounds/0/tables']);
    expect(faultsIn(small({ notes: 'x'.repeat(PACK_LIMITS.bytes) }))).toEqual(['tooLarge ']);
    const wordy = scenarioWith({ id: 'isle', notes: 'x'.repeat(2 * 2 ** 20) });
    expect(faultsIn(packOf([wordy]))).toEqual(['packedScenarioTooLarge /scenarios/isle']);
    expect(readPack(`{"hexwrightPack":${'['.repeat(100_000)}`).problems[0].code).toBe('tooDeep');
  });

  it('refuses a seed of more digits than a number holds, unless it is in quotes', () => {
    const withSeed = (seed) => readPack(writePack(small()).replace('"first"', seed));
    expect(withSeed('12345678901234567890').problems).toMatchObject([{ path: '/rounds/0/seed' }]);
    expect(withSeed('"12345678901234567890"').pack.rounds[0].seed).toBe('12345678901234567890');
  });

  it('has a fingerprint that follows its content, and not its date', () => {
    expect(fingerprintOfPack(small({ writtenAt: '2030-01-01' }))).toBe(fingerprintOfPack(small()));
    expect(fingerprintOfPack(small({ notes: 'Doors open at six.' }))).not.toBe(fingerprintOfPack(small()));
  });
});
