import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../scenario-schema/wording/languages.ts';
import { compile } from '../setup/compile.ts';
import { houseRules } from '../testing/scenarios.ts';
import { emptyTally, reportOf } from './playtest.ts';
import { baseWith, playtest, sentencesOf } from './testing/playing.ts';
import { playtestWordsIn } from './words-in.ts';

const gem = {
  title: 'Gem',
  faces: {
    ruby: { count: 1, text: 'Take 1 ore.', do: [{ give: { ore: 1 } }] },
    opal: { count: 1, do: [{ give: { wool: 1 } }] },
    none: { count: 0, do: [{ give: { wool: 1 } }] },
  },
};
const scenario = baseWith(
  {
    overlays: [
      houseRules(
        [
          { id: 'eruption', title: { en: 'Eruption', es: 'Erupción', ko: '분화' }, when: 'rolled', do: [] },
          { id: 'flood', when: 'rolled', enabled: 'floods', do: [] },
        ],
        { options: { floods: { type: 'boolean', default: false } }, tokens: { gem } },
      ),
    ],
  },
  ({ hexes }) => {
    hexes['5,0'] = { terrain: 'fields', number: 5, tags: ['far-cape'] };
    hexes['6,0'] = { terrain: 'fields', number: 9 };
  },
);

/** The report on a tally in which nothing is amiss but for `counts`. Its areas are the island, the cape and the east. */
function reportOn({ wins = [250, 250, 250, 250], bots = ['planner'], options = {}, ...counts } = {}) {
  const ruleset = compile(scenario, { players: 4, options });
  const games = wins.reduce((a, b) => a + b);
  const all = [games, games, games];
  const healthy = {
    games,
    finished: games,
    founded: games,
    wins,
    applied: [1, 0],
    faceTimes: [1, 1, 0],
    areaDealt: all,
    areaReached: all,
  };
  return reportOf(ruleset, { ...emptyTally(ruleset, { bots, seed: 0, maxTurns: 1000 }), ...healthy, ...counts });
}
const said = (counts) => sentencesOf(scenario, reportOn(counts));
const notesOn = (counts) => reportOn(counts).notes.map(({ kind }) => kind);

function stalled(count, others = 0) {
  const odd = {
    a: { kind: 'stalled', cause: 'noSites', index: 3, turns: 1000 },
    b: { kind: 'stalled', cause: 'piecesSpent', index: 8, turns: 1000 },
  };
  const stalls = { piecesSpent: count, noSites: others, stillScoring: 0 };
  return { finished: 1000 - count - others, unfinished: { turnLimit: count + others }, stalls, odd };
}
const stopped = (rule) => ({
  errors: { [rule]: 1 },
  odd: { a: { kind: 'ruleError', rule, cause: 'division', index: 2, turns: 4 } },
});

const FAULTS = [
  [{ wins: [340, 220, 220, 220] }, 'The first seat wins 34% (31–37), clearly more than an even share.'],
  [{ wins: [280, 280, 280, 160] }, 'The fourth seat wins 16% (14–18), clearly less than an even share.'],
  [{ applied: [0, 0] }, 'The rule “Eruption” never applied in 1,000 games.'],
  [{ options: { floods: true } }, 'The rule “Flood” never applied in 1,000 games.'],
  [{ areaReached: [1000, 0, 0] }, 'Nobody reached the east island in 1,000 games.'],
  [{ areaReached: [1000, 0, 400] }, 'Nobody reached the area “Far cape” in 1,000 games.'],
  [{ areaReached: [1000, 9, 12] }, 'Hardly anybody reached the east island: only 12 of 1,000 games.'],
  [{ faceTimes: [0, 1, 0] }, 'The face “Take 1 ore” of the token “Gem” was never used in 1,000 games.'],
  [{ faceTimes: [0, 0, 0] }, 'The token “Gem” was never used in 1,000 games.'],
  [{ missing: [0, 600, 0, 0, 0] }, 'In 60% (57–63) of games, the dice paid nobody any brick.'],
  [
    { halfwayLeaders: 1000, halfwayLeaderWins: 900 },
    'Whoever leads at half time wins 90% (88–92) of games, so the others can hardly catch up.',
  ],
  [
    stalled(60),
    "6% (5–8) of games stall: all the leader's settlements are built, and nobody can build up to the target.",
  ],
  [
    stalled(40, 20),
    "6% (5–8) of games stall. Most often, all the leader's settlements are built, and nobody can build up to the target.",
  ],
  [stopped('house/eruption'), 'The rule “Eruption” stopped 1 of 1,000 games: it divided by zero.'],
  [stopped('house/gem.ruby'), 'A face of the token “Gem” stopped 1 of 1,000 games: it divided by zero.'],
  [stopped('movesPerTurn'), 'A standard rule or a hint stopped 1 of 1,000 games: it divided by zero.'],
  [
    { unfinished: { turnLimit: 0, noRoomToFound: 7 }, odd: { a: { kind: 'noRoomToFound', index: 0, turns: 0 } } },
    'In 7 of 1,000 games, a player found no room for a starting building.',
  ],
];

test.each(FAULTS.map(([counts, sentence]) => [sentence, counts]))('%s', (sentence, counts) => {
  expect(said(counts)).toEqual([sentence]);
  for (const language of LANGUAGES) {
    const report = reportOn(counts);
    const { findings, notes, oddGames } = playtestWordsIn(language, scenario, report).worded(report);
    for (const { text } of [...findings, ...notes, ...oddGames])
      expect(text).not.toMatch(/[{}]|undefined|NaN|house\/|far-cape|\(를\)/);
    if (language !== 'en') expect(findings[0].text).not.toBe(sentence);
  }
});

describe('nothing is found', () => {
  test('in even games, nor in a rule or a face that is switched off', () => {
    expect(said()).toEqual([]);
    expect(notesOn()).toEqual(['evenSeats', 'length', 'rulesOff']);
  });

  test('while any of the interval lies within five points of an even share', () => {
    // Of 1,000 games, the interval of 328 starts at 29.96% and that of 329 at 30.06%.
    expect(said({ wins: [328, 224, 224, 224] })).toEqual([]);
    expect(notesOn({ wins: [328, 224, 224, 224] })).toContain('seatsUndecided');
    expect(said({ wins: [329, 224, 224, 223] })).toHaveLength(1);
    expect(said({ wins: [30_200, 23_300, 23_300, 23_200] })).toEqual([]);
  });

  test('in too few games', () => {
    const few = { wins: [4, 0, 0, 0], applied: [0, 0], areaReached: [4, 0, 0], faceTimes: [0, 0, 0] };
    expect(said(few)).toEqual([]);
    expect(notesOn(few)).toContain('fewGames');
    expect(said(stalled(12))).toEqual([]);
  });

  test('about seats that different bots play', () => {
    const report = reportOn({
      wins: [490, 10, 490, 10],
      bots: ['planner', 'random'],
      halfwayLeaders: 1000,
      halfwayLeaderWins: 990,
    });
    expect(report.findings).toEqual([]);
    expect(report.notes.slice(0, 2)).toMatchObject([
      { kind: 'mixedBots' },
      { bot: 'planner', seats: 2, games: { share: 0.98 } },
    ]);
  });

  test('to be unused in games that an error or a low turn limit cut short', () => {
    const late = { id: 'late', when: 'rolled', if: 'game.turn > 5', do: [] };
    const broken = { id: 'broken', when: 'rolled', do: [{ pick: '1 / (roll - roll)' }] };
    const kinds = (rules, maxTurns) =>
      playtest(baseWith({ overlays: [houseRules(rules)] }), 100, { bots: ['random'], maxTurns }).findings.map(
        ({ kind }) => kind,
      );
    expect(kinds([late, broken], 1000)).toEqual(['ruleError']);
    expect(kinds([late], 3)).toEqual(['stalls']);
  });
});

test('a ban on offers, which bots heed without trying, is not called dead', () => {
  const rules = [
    { id: 'embargo', forbid: 'offerTrade', if: 'true' },
    { id: 'idle', forbid: 'buyCard', if: 'false' },
  ];
  const { findings, rules: used } = playtest(baseWith({ overlays: [houseRules(rules)] }), 80, {
    options: { victoryPoints: 4 },
  });
  expect(used['house/embargo']).toBe(0);
  expect(findings.filter(({ kind }) => kind === 'deadRule').map(({ rule }) => rule)).toEqual(['house/idle']);
});

test('beside a favored seat, another is named only if it also falls behind the rest', () => {
  const named = (wins) => reportOn({ wins }).findings.map(({ kind, seat }) => `${kind} ${seat}`);
  expect(named([640, 120, 120, 120])).toEqual(['favoredSeat 0']);
  expect(named([640, 160, 160, 40])).toEqual(['favoredSeat 0', 'handicappedSeat 3']);
});
