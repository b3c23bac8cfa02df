import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scenario-schema/wording/languages.ts';
import { compile } from '../setup/compile.ts';
import { figuresOf } from '../setup/figures.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import { compareReports } from './compare.ts';
import { reportsCsv } from './csv.ts';
import { findingsOf } from './findings.ts';
import { shareOf } from './intervals.ts';
import { sweepChoices, sweepJobs, sweepOf } from './sweep.ts';
import { baseWith, playtest } from './testing/playing.ts';
import { playtestWordsIn } from './words-in.ts';

const plain = baseWith();
const headStart = baseWith({
  overlays: [
    houseRules([{ id: 'head-start', title: '=1+1', adjust: 'points', if: 'seat == seat(2)', to: 'value + 2' }], {
      options: {
        size: { type: 'number', default: 1, max: 2 },
        mood: { type: 'choice', default: 'calm', choices: { calm: 'Calm', wild: 'Wild' } },
        where: { type: 'areas' },
      },
    }),
  ],
});
const [short, long, unfair] = [
  [plain, 4],
  [plain, 5],
  [headStart, 5],
].map(([scenario, victoryPoints]) => playtest(scenario, 100, { options: { victoryPoints } }));
const wordsIn = (language = 'en') => playtestWordsIn(language, headStart, unfair);

describe('a comparison', () => {
  test('of a version with itself shows no difference', () => {
    const comparison = compareReports(short, short);
    expect(comparison.differences.map(({ difference }) => difference)).toEqual([0, 0, 0, 0, 0, 0, 0]);
    expect(wordsIn().comparison(comparison)).toEqual([expect.stringContaining('no clear difference')]);
  });

  test('says what grew, what shrank, and what is newly amiss', () => {
    expect(wordsIn().comparison(compareReports(long, short))).toContainEqual(
      expect.stringMatching(/^A game takes [\d.]+ turns instead of [\d.]+: [\d.]+ to [\d.]+ fewer\.$/),
    );
    const sentences = wordsIn().comparison(compareReports(short, unfair));
    expect(sentences).toContainEqual(expect.stringMatching(/^The third seat wins .* percentage points more\.$/));
    expect(sentences).toContainEqual(expect.stringMatching(/^Only in the second version: The third seat wins/));
    expect(compareReports(unfair, short).lost).toContainEqual(
      expect.objectContaining({ kind: 'favoredSeat', seat: 2 }),
    );
  });

  test('of large samples has the normal 99% interval', () => {
    const winning = (count) => ({ ...short, winShares: short.winShares.with(0, shareOf(count, 100_000)) });
    const [{ low, high }] = compareReports(winning(30_000), winning(40_000)).differences;
    const reach = 2.576 * Math.sqrt((0.3 * 0.7 + 0.4 * 0.6) / 100_000);
    expect([low, high]).toEqual([expect.closeTo(0.1 - reach, 4), expect.closeTo(0.1 + reach, 4)]);
  });

  test('does not call a fault gone that has only slipped under its threshold', () => {
    const winning = (count) => {
      const wins = [count, (1000 - count) / 2, (1000 - count) / 2];
      const measures = { ...short, wins, winShares: wins.map((each) => shareOf(each, 1000)) };
      return { ...measures, findings: findingsOf(measures).filter(({ kind }) => kind === 'favoredSeat') };
    };
    // With three seats the threshold is 38.3%. These intervals start at 39.0% and 37.0%.
    expect([winning(420).findings.length, winning(400).findings.length]).toEqual([1, 0]);
    expect(compareReports(winning(420), winning(400)).lost).toEqual([]);
    expect(compareReports(winning(400), winning(420)).gained).toEqual([]);
    expect(compareReports(winning(420), winning(334)).lost).toMatchObject([{ kind: 'favoredSeat', seat: 0 }]);
  });

  test('does not call a rule alive in a version whose games are cut short', () => {
    const dead = { ...short, findings: [{ kind: 'deadRule', rule: 'house/idle', games: shareOf(0, 100) }] };
    expect(compareReports(dead, short).lost).toMatchObject([{ kind: 'deadRule' }]);
    expect(compareReports(dead, { ...short, finished: 10 }).lost).toEqual([]);
  });

  test('needs enough games', () => {
    const few = playtest(plain, 2, { options: { victoryPoints: 3 } });
    expect(wordsIn().comparison(compareReports(few, long))).toEqual(['There are too few games to compare.']);
  });

  test.each(LANGUAGES)('has words for each measure in %s', (language) => {
    for (const difference of compareReports(short, unfair).differences)
      expect(`${wordsIn(language).measure(difference)} ${wordsIn(language).difference(difference)}`).not.toMatch(
        /[{}]|undefined|NaN/,
      );
  });
});

describe('a sweep', () => {
  test('allows for chance in the gap between the extremes of many values', () => {
    const said = (means) => {
      const rows = means.map((mean, value) => ({ value, findings: [], turns: { mean, deviation: 10, of: 200 } }));
      return wordsIn().sweep({ option: 'victoryPoints', rows }, plain)[0];
    };
    // A difference has a standard error of 1. At 99%, one pair must be 2.58 apart, and the extremes of 21 pairs 3.5.
    expect(said([70, 72.8])).toContain('shortest');
    expect(said([70, 71, 71, 71, 72, 72, 72.8])).toContain('no clear difference');
    expect(said([70, 71, 71, 71, 72, 72, 74])).toContain('shortest');
  });

  test('offers 10 to 16 points, and the options that have values to go through', () => {
    expect(sweepChoices(figuresOf(headStart))).toEqual([
      { option: 'victoryPoints', values: [10, 11, 12, 13, 14, 15, 16] },
      { option: 'house.size', values: [0, 1, 2] },
      { option: 'house.mood', values: ['calm', 'wild'] },
    ]);
  });

  test('sets each value, over what the table had under either name', () => {
    const job = { scenario: headStart, setup: { options: { 'house.size': 1, size: 1 } } };
    const sizes = sweepJobs(job, 'house.size', [0, 2]).map(
      ({ setup }) => figuresOf(headStart, setup).options['house.size'],
    );
    expect(sizes).toEqual([0, 2]);
  });

  test('offers only values that compile', () => {
    const job = { scenario: bundled('treasure-islands'), setup: {} };
    for (const { option, values } of sweepChoices(figuresOf(job.scenario)))
      for (const { scenario, setup } of sweepJobs(job, option, values))
        expect(() => compile(scenario, setup)).not.toThrow();
  });

  test('says how the length goes, and at which value a finding shows', () => {
    const sentences = (reports) => wordsIn().sweep(sweepOf('victoryPoints', [4, 5, 6], reports), headStart);
    expect(sentences([short, long])[0]).toMatch(/^Games are shortest with “Points to win” at 4 .* longest at 5/);
    const hardlyFinished = { ...long, length: { ...long.length, turns: { ...long.length.turns, mean: 900, of: 3 } } };
    expect(sentences([short, long, hardlyFinished])[0]).toMatch(/longest at 5/);
    expect(sentences([long, unfair])).toContainEqual(
      expect.stringMatching(/^With “Points to win” at 5: The third seat/),
    );
    expect(sentences([unfair, unfair]).filter((text) => text.includes('The third seat'))).toEqual([
      expect.stringMatching(/^With every value/),
    ]);
  });
});

test("CSV holds the report's figures, and an author's text is no formula", () => {
  const versions = [
    { name: '@before', report: short, words: wordsIn() },
    { name: 'after, "new"', report: unfair, words: wordsIn() },
  ];
  const { data, errors } = Papa.parse(reportsCsv(versions, compareReports(short, unfair)), {
    header: true,
    skipEmptyLines: true,
  });
  const rowOf = (version, measure, subject) =>
    data.find((row) => row.version === version && row.measure === measure && row.subject === subject);
  expect(errors).toEqual([]);
  expect(rowOf('after, "new"', 'wins', '2')).toMatchObject({
    count: `${unfair.wins[2]}`,
    of: '100',
    value: `${unfair.wins[2] / 100}`,
  });
  expect(rowOf('after, "new"', 'rule', 'house/head-start').text).toBe("'=1+1");
  expect(Number(rowOf('difference', 'wins', '2').value)).toBeCloseTo((unfair.wins[2] - short.wins[2]) / 100);
  const texts = data.flatMap(Object.values).filter((cell) => Number.isNaN(Number(cell)));
  expect(texts.filter((text) => /^[=+\-@\t\r]|NaN|undefined/.test(text))).toEqual([]);
});
