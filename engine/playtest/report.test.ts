import { describe, expect, test } from 'vitest';
import { deal } from '../game/game.ts';
import { replay } from '../game/record.ts';
import { compile } from '../setup/compile.ts';
import { bundled, hexagon, houseRules, island, ocean, scenarioOf } from '../testing/scenarios.ts';
import { areasOf } from './areas.ts';
import { playGames, recordGame, reportOf } from './playtest.ts';
import { baseWith, playtest } from './testing/playing.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const RANDOM = { bots: ['random'] };
const endAt = (turn, winner) => ({
  id: 'end',
  when: 'turnStarted',
  if: `game.turn == ${turn}`,
  do: [{ endGame: `seat(${winner})` }],
});
/** On the desert island nobody earns a card, so these rules alone make the scores. */
const scripted = (rules, fields) => island({}, { overlays: [houseRules(rules, fields)] });

describe.each([
  ['treasure-islands', { options: { victoryPoints: 9 } }],
  ['base', { with: ['cities-and-knights'] }],
  ['desert-dragons', { options: { victoryPoints: 9 } }],
])('a game of %s', (id, setup) => {
  test.each([0, 1])('is counted as its log and its last view tell it (%i)', (index) => {
    const ruleset = compile(bundled(id), { players: 3, ...setup });
    const plan = { bots: ['planner'], seed: 'told', maxTurns: 400 };
    const report = reportOf(ruleset, playGames(ruleset, plan, index, index + 1));
    const { seed, moves } = recordGame(ruleset, plan, index);
    const game = deal(ruleset, seed);
    const log = moves.flatMap(({ seat, move }) => game.play(move, seat));
    const { winner } = game.outcome;

    expect(sum(report.points.map(({ mean }) => mean))).toBe(game.view('all').seats[winner].points);

    const founded = log.filter(
      ({ type, via, piece }) => type === 'built' && via === 'founding' && ['settlement', 'city'].includes(piece),
    );
    const once = (entries) => Object.fromEntries(entries.map(({ at }) => [at, 1]));
    expect(report.heat.starts).toEqual(once(founded));
    expect(report.heat.winningStarts).toEqual(once(founded.filter(({ seat }) => seat === winner)));

    const gains = (good, seat, whys) =>
      sum(
        log
          .filter((entry) => entry.type === 'gained' && entry.seat === seat && whys.includes(entry.why))
          .map(({ cards }) => cards[good] ?? 0),
      );
    for (const { good, bySeat } of report.income) {
      for (const [seat, cards] of bySeat.entries()) {
        // The log does not tell a pick for gold from one for a card.
        expect(cards).toBeGreaterThanOrEqual(gains(good, seat, ['production']));
        expect(cards).toBeLessThanOrEqual(gains(good, seat, ['production', 'pick']));
      }
    }
    for (const { token, face, times } of report.faces.filter(({ hasEffects }) => hasEffects))
      expect(times).toBe(
        log.filter((entry) => entry.type === 'tokenUsed' && entry.kind === token && entry.face === face).length,
      );
  });
});

test('each scoring rule is credited with the change that it makes', () => {
  const scenario = scripted([
    { id: 'double', adjust: 'points', to: 'value * 2' },
    { id: 'grand', adjust: 'buildingPoints', to: 'value + 1' },
    { id: 'tax', adjust: 'points', to: 'value - 1' },
    { id: 'idle', adjust: 'points', to: 'value' },
    endAt(2, 0),
  ]);
  expect(playtest(scenario, 2, RANDOM).points.map(({ source, rule, mean }) => [rule ?? source, mean])).toEqual([
    ['settlements', 2],
    ['house/double', 4],
    ['house/grand', 2],
    ['house/tax', -1],
  ]);
});

test('looking at the scores neither applies a rule nor stops the game', () => {
  // The game ends before the third seat's points matter.
  const scenario = scripted([
    { id: 'late', adjust: 'points', if: 'seat == seat(2)', to: 'value + 1' },
    { id: 'broken', adjust: 'points', if: 'seat == seat(2)', to: '1 / (value - value)' },
    { id: 'end', when: 'rolled', do: [{ endGame: '[seat(0), seat(1), seat(2)]' }] },
  ]);
  expect(playtest(scenario, 1, RANDOM)).toMatchObject({ finished: 1, rules: { 'house/late': 0 } });
});

test('the lead changes when another seat has it alone, and passes to the winner', () => {
  // At the starts of the rounds the leaders are: nobody, 0, nobody, 0, 1, 1.
  const bonus =
    'seat == seat(0) ? (game.turn == 4 || game.turn == 10 ? 3 : 0) : (seat == seat(1) && game.turn >= 13 ? 1 : 0)';
  const wonBy = (winner) =>
    playtest(scripted([{ id: 'bonus', adjust: 'points', to: `value + (${bonus})` }, endAt(17, winner)]), 1, RANDOM);
  expect(wonBy(1).lead).toMatchObject({ changes: { mean: 1 }, halfwayLeaderWins: { count: 0, of: 1 } });
  expect(wonBy(0).lead).toMatchObject({ changes: { mean: 2 }, halfwayLeaderWins: { count: 1, of: 1 } });
  expect(
    wonBy(1)
      .oddGames.slice(2)
      .map(({ kind, value }) => [kind, value]),
  ).toEqual([
    ['mostLeadChanges', 1],
    ['comeback', 3],
    ['landslide', 1],
  ]);
});

test('lengths and odd games are those of the games, each of which can be played again', () => {
  const ruleset = compile(baseWith(), { players: 3, options: { victoryPoints: 3 } });
  const plan = { ...RANDOM, seed: 'odd', maxTurns: 1000 };
  const { length, oddGames } = reportOf(ruleset, playGames(ruleset, plan, 0, 20));
  const turns = Array.from(
    { length: 20 },
    (_, index) => replay(recordGame(ruleset, plan, index)).view('all').turnNumber,
  );
  const sorted = turns.toSorted((a, b) => a - b);
  expect(length).toMatchObject({ p10: sorted[1], median: sorted[9], p90: sorted[17] });
  expect(sum(length.histogram.map(({ games }) => games))).toBe(20);
  for (const { from, to, games } of length.histogram)
    expect(games).toBe(turns.filter((each) => each >= from && each <= to).length);
  expect(oddGames.slice(0, 2)).toEqual([
    { kind: 'shortest', index: turns.indexOf(sorted[0]), turns: sorted[0] },
    { kind: 'longest', index: turns.indexOf(sorted[19]), turns: sorted[19] },
  ]);
});

describe('a stall is put down to', () => {
  const forests = (fields) => scenarioOf(hexagon(3, 'forest 8'), { ...fields, layout: { robber: null } });
  const PLENTY = { robber: false, bank: { lumber: 999 } };
  const pieces = (limits) => ({ settings: { ...PLENTY, pieces: limits } });
  test.each([
    [
      'winRefused',
      scripted([
        { id: 'rich', adjust: 'points', to: 10 },
        { id: 'never', adjust: 'won', to: false },
      ]),
    ],
    ['stillScoring', scripted([{ id: 'slow', adjust: 'points', to: 'game.turn / 30' }])],
    ['noIncome', island()],
    ['piecesSpent', forests(pieces({ settlement: 2, city: 0 }))],
    ['noSites', forests(pieces({ road: 2, city: 0 }))],
    [
      'noProgress',
      forests({
        settings: PLENTY,
        overlays: [houseRules([{ id: 'ban', forbid: 'build', if: 'game.turn > 0' }])],
      }),
    ],
  ])('%s', (cause, scenario) => {
    const { stalls, findings } = playtest(scenario, 2, { ...RANDOM, maxTurns: 200 });
    expect(stalls[cause]).toBe(2);
    expect(findings).toMatchObject([{ kind: 'stalls', cause, game: 0 }]);
  });
});

test('an area is named by its region or tag, else by the compass, else by a hex', () => {
  const scenario = ocean(
    {
      '0,0': 'forest 5',
      '0,-3': 'forest 5',
      '-3,0': { terrain: 'forest', number: 5, tags: ['cove'], region: 'west' },
      '-3,3': { terrain: 'forest', number: 5, tags: ['reef'] },
      '3,0': 'forest 5',
      '5,0': 'forest 5',
      '0,1': { terrain: 'sea', tags: ['strait'] },
    },
    { layout: { regions: { west: { title: 'The West' } } } },
  );
  expect(areasOf(compile(scenario)).map(({ name }) => name.id ?? name.direction ?? name.label)).toEqual([
    'west',
    'reef',
    'NW',
    'D4',
    'D7',
    'D8',
  ]);
});

const inTurn = (turn, effects) => ({ id: `turn${turn}`, when: 'turnStarted', if: `game.turn == ${turn}`, do: effects });

test('land counts as sunk if it was land at the first turn and is water at the end', () => {
  const rules = [
    { id: 'before', when: 'setUp', do: [{ sink: "hex('1,0')" }] },
    inTurn(2, [{ sink: "hex('0,0')" }, { sink: "hex('0,1')" }]),
    inTurn(3, [{ setTerrain: "hex('0,1')", to: "'forest'" }]),
    endAt(4, 0),
  ];
  expect(playtest(scripted(rules), 3, RANDOM).heat.sunk).toEqual({ '0,0': 3 });
});

test('a token that is turned counts for the face that it began with, too', () => {
  const tokens = { lamp: { faces: { dark: { count: 2 }, lit: { count: 0 } } } };
  const rules = [
    { id: 'lay', when: 'setUp', do: [{ place: 'lamp', amount: 2, on: "hex('0,0')" }] },
    inTurn(2, [{ turn: "hex('0,0').top('lamp')", to: "'lit'" }]),
    endAt(3, 0),
  ];
  const { faces } = playtest(scripted(rules, { tokens }), 1, RANDOM);
  expect(Object.fromEntries(faces.map(({ face, times }) => [face, times]))).toEqual({ dark: 2, lit: 1 });
});
