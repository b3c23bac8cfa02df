import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { shapeOf } from '../../scenario-schema/read/shape-of.ts';
import { Random } from '../board/random.ts';
import { deal, Game } from '../game/game.ts';
import { replay } from '../game/record.ts';
import { auditorOf } from '../game/testing/conservation.ts';
import { nextMove, oneOf } from '../game/testing/random-play.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import { figuresOf } from '../setup/figures.ts';
import { SetupError } from '../setup/setup-error.ts';
import { bundled, hexagon } from '../testing/scenarios.ts';
import { withoutMemory } from './testing/probe.ts';
import { randomOverlay } from './testing/random-overlay.ts';

/** For a longer search: PROPERTY_RUNS=5000 PROPERTY_SEED=2. */
const RUNS = {
  numRuns: Number(process.env.PROPERTY_RUNS ?? 150),
  seed: Number(process.env.PROPERTY_SEED ?? 1),
  endOnFailure: true,
};
const randoms = fc.nat().map((seed) => new Random().seed(seed, 'test'));

const scenarioWith = (overlay) => ({
  format: 1,
  id: 'random',
  title: 'Random',
  expansions: { seafarers: 'required' },
  settings: { founding: { rounds: [{ collect: true }] }, costs: { card: {}, ship: { wool: 1 } } },
  layouts: [
    {
      players: [3],
      hexes: {
        ...hexagon(1, { region: 'core' }),
        '2,0': { region: 'fog' },
        '2,-1': { region: 'fog' },
        '0,2': { terrain: 'sea' },
      },
      regions: {
        core: {
          terrains: { forest: 2, hills: 1, pasture: 2, gold: 1, desert: 1 },
          numbers: { 5: 2, 6: 1, 9: 2, 4: 1 },
        },
        fog: { terrains: { gold: 1, sea: 1 }, numbering: 'pile', numbers: { 8: 1 }, faceDown: true },
      },
      tokens: { '0,0,N': ['rune', 'flag'], '0,0': [{ kind: 'rune', face: 'high' }] },
      pieces: [{ hand: { wool: 3, ore: 4 } }, { hand: { lumber: 4, brick: 4 } }],
    },
  ],
  overlays: [overlay],
});

const KNIGHTLY = {
  expansions: { seafarers: 'required', 'cities-and-knights': 'required' },
  settings: {
    founding: { rounds: [{ piece: 'city', collect: true }] },
    citiesAndKnights: { costs: { knight: {}, wall: {}, activation: {}, promotion: {} }, barbarianSteps: 2 },
  },
};

/** Checking and compiling take longer than a game, and the second property draws the same overlays as the first. */
const rulesets = new Map();
afterAll(() => rulesets.clear());

function randomRuleset(random, fields) {
  const text = JSON.stringify({ ...scenarioWith(randomOverlay(random)), ...fields });
  if (rulesets.has(text)) return rulesets.get(text);
  const { scenario } = checkScenario(text);
  fc.pre(scenario !== undefined);
  const ruleset = compile(scenario);
  if (rulesets.size < 300) rulesets.set(text, ruleset);
  return ruleset;
}

test.each([
  ['without', {}],
  ['with', KNIGHTLY],
])(
  '%s Cities & Knights, any checked overlay can be played, viewed, saved and replayed, and conserves everything',
  (_with, fields) => {
    let moves = 0;
    const property = fc.property(randoms, (random) => {
      const game = deal(randomRuleset(random, fields), 1);
      const audit = auditorOf(game);
      for (let count = 0; count < 60; count++, moves++) {
        const next = nextMove(game, random);
        if (!next) break;
        audit(game.play(next.move, next.seat));
      }
      game.legalMoves();
      const restored = Game.restore(game.ruleset, JSON.parse(JSON.stringify(game.save())));
      expect(restored.view(0)).toEqual(game.view(0));
      expect(replay(game.record()).save().table).toEqual(game.save().table);
      if (game.outcome?.kind === 'ruleError') expect(game.outcome.rule).toMatch(/^random\//);
    });
    fc.assert(property, RUNS);
    expect(moves).toBeGreaterThan(20 * RUNS.numRuns);
  },
);

test.each([
  ['without', {}],
  ['with', KNIGHTLY],
])('%s Cities & Knights, kept results change nothing in a game, not even the steps that it takes', (_with, fields) => {
  const observed = (game) => [game.legalMoves(), game.inspect((table) => [table.stepsLeft, [...table.applied]])];
  const property = fc.property(randoms, (random) => {
    const ruleset = randomRuleset(random, fields);
    const [game, plain] = [ruleset, withoutMemory(compile(ruleset.figures.scenario))].map((each) => deal(each, 1));
    for (let count = 0; count < 60; count++) {
      expect(JSON.stringify(observed(game))).toBe(JSON.stringify(observed(plain)));
      // Finding a move can make a rule apply, so both games are asked the same.
      const seed = random.below(1_000_000);
      const [next, twin] = [game, plain].map((each) => nextMove(each, new Random().seed(seed, 'test')));
      expect(next).toEqual(twin);
      if (!next) break;
      expect(game.play(next.move, next.seat)).toEqual(plain.play(next.move, next.seat));
    }
    expect(game.view(0)).toEqual(plain.view(0));
    expect(game.save().table).toEqual(plain.save().table);
  });
  fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) });
});

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]);
}

test('a damaged file of the right shape gives problems or a SetupError, and no other failure', () => {
  const sound = { ...bundled('treasure-islands'), examples: [] };
  const oddities = [0, -1, 100, 2500, true, '', 'nothing', 'players / 0', 'players * 1000000000', '9,9', [], {}];
  let refused = 0;
  const property = fc.property(randoms, (random) => {
    const damaged = structuredClone(sound);
    // Hexes are many and alike, so every part of the file gets the same chance first.
    const slots = slotsOf(
      oneOf(random, [damaged, damaged.options, damaged.settings, damaged.layouts[0].regions, ...damaged.overlays]),
    );
    const [parent, key] = oneOf(random, slots);
    const [donor, donorKey] = oneOf(random, slots);
    const replacement = structuredClone(oneOf(random, [undefined, donor[donorKey], oneOf(random, oddities)]));
    parent[key] = replacement;
    const text = JSON.stringify(damaged);
    const shaped = shapeOf(text);
    fc.pre(shaped !== undefined);
    const { scenario } = checkScenario(text);
    try {
      figuresOf(shaped);
    } catch (error) {
      expect(error).toBeInstanceOf(SetupError);
      expect(scenario).toBeUndefined();
      refused += 1;
    }
    if (scenario) expect(deal(compile(scenario), 0).view('all').seats.length).toBeGreaterThan(1);
  });
  fc.assert(property, RUNS);
  expect(refused).toBeGreaterThan(10);
});
