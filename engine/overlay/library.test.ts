import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { demoOf, embeddable, neededBy } from '../../scenario-schema/format/library.ts';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { runExample } from '../examples/run-example.ts';
import { deal } from '../game/game.ts';
import { playGames, reportOf } from '../playtest/playtest.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import { position, RICH } from '../testing/match.ts';
import { bundled, libraryOverlay } from '../testing/scenarios.ts';

const folder = new URL('../../public/overlays/', import.meta.url);
const ids = readdirSync(folder).map((name) => name.replace('.json', ''));
const library = ids.map((id) => JSON.parse(readFileSync(new URL(`${id}.json`, folder), 'utf8')));
const base = { ...bundled('base'), examples: [] };

function laidOver(scenario, overlays) {
  const all = new Set(overlays.flatMap((overlay) => [...neededBy(overlay, library), overlay]));
  return checkScenario(JSON.stringify({ ...scenario, overlays: [...all].map(embeddable) }));
}

function play(scenario, bot, games, maxTurns, expansions = []) {
  const ruleset = compile(scenario, { players: Math.min(4, ...playerCountsOf(scenario).slice(-1)), with: expansions });
  return reportOf(ruleset, playGames(ruleset, { bots: [bot], seed: 'library', maxTurns }, 0, games));
}

describe.each(library.map((overlay, index) => [ids[index], overlay]))('the library overlay %s', (id, overlay) => {
  const demo = demoOf(overlay, library);

  it('has what the editor shows of it', () => {
    expect(overlay.id).toBe(id);
    expect(overlay.icon).toBeDefined();
    expect(overlay.summary.en).toMatch(/\.$/);
    expect(Object.values(overlay.options).every((option) => option.title)).toBe(true);
    expect(overlay.rules.filter((rule) => !rule.text)).toEqual([]);
  });

  it('has a demonstration without problems, and examples that pass on it', () => {
    expect(checkScenario(JSON.stringify(demo)).problems).toEqual([]);
    expect(demo.examples.length).toBeGreaterThan(0);
    for (const example of demo.examples) expect(runExample(demo, example).failure, example.title.en).toBeUndefined();
  });

  it('makes a difference when bots play its demonstration', () => {
    const { rules, errors } = play(demo, 'planner', 8, 150);
    expect(errors).toEqual({});
    expect(Object.entries(rules).some(([key, games]) => key.startsWith(`${id}/`) && games > 0)).toBe(true);
  });

  it('plays on the base island with its defaults, and with Cities & Knights', () => {
    const { scenario, problems } = laidOver(base, [overlay]);
    expect(problems).toEqual([]);
    expect(play(scenario, 'planner', 2, 150).errors).toEqual({});
    for (const bot of ['planner', 'random'])
      expect(play(scenario, bot, 1, 150, ['cities-and-knights']).errors).toEqual({});
  });
});

it('a village keeps buildings off its corner, but no knight', () => {
  const demo = demoOf(library[ids.indexOf('villages')], library);
  const knightly = { ...demo, expansions: { ...demo.expansions, 'cities-and-knights': 'required' } };
  const match = position(knightly, [{ ships: ['3,-1,SE'], hand: RICH }]);
  const refusals = ['settlement', 'knight'].map((piece) => match.refusal({ type: 'build', piece, at: '3,0,N' }));
  expect(refusals).toEqual(['villages/no-building', null]);
});

describe('every pair of library overlays', () => {
  const islands = bundled('treasure-islands');
  const atSea = {
    ...islands,
    options: {},
    rulings: [],
    examples: [],
    layouts: [{ ...islands.layouts[0], players: [4], tokens: {} }],
  };
  const onLand = { ...base, layouts: [{ ...base.layouts[0], players: [4] }] };
  const pairs = library.flatMap((first, index) => library.slice(index + 1).map((second) => [first, second]));

  it.each(pairs.map(([first, second]) => [first.id, second.id, first, second]))(
    '%s and %s play random games without an error, in either order',
    (_first, _second, first, second) => {
      for (const [board, overlays] of [
        [onLand, [first, second]],
        [atSea, [second, first]],
      ]) {
        const { scenario, problems } = laidOver(board, overlays);
        expect(problems).toEqual([]);
        const { errors, unfinished, moves } = play(scenario, 'random', 1, 200);
        expect(errors).toEqual({});
        expect(unfinished.noRoomToFound).toBe(0);
        expect(moves).toBeGreaterThan(50);
      }
    },
  );
});

describe('two overlays that each take the only desert', () => {
  it.each([
    ['volcano', 'lake'],
    ['lake', 'volcano'],
  ])('both get a hex: %s, then %s', (...order) => {
    const { scenario } = laidOver(base, order.map(libraryOverlay));
    const hexes = Object.values(deal(compile(scenario, { players: 4 }), 0).view('all').board.hexes);
    const count = (terrain) => hexes.filter((hex) => hex.terrain === terrain).length;
    expect(['volcano', 'lake', 'desert'].map(count)).toEqual([1, 1, 0]);
    expect(hexes.filter(({ number }) => number === 2 || number === 12)).toHaveLength(1);
  });
});

it('logs the price of an action under its rule', () => {
  const { scenario } = laidOver(base, [libraryOverlay('wonder')]);
  const hand = { lumber: 1, brick: 1, wool: 1, grain: 1, ore: 1 };
  const { frames } = runExample(scenario, {
    title: 'A stage',
    players: 4,
    position: { seats: [{ cities: ['0,0,N'], hand }] },
    steps: [{ move: { type: 'act', action: 'build-stage' } }],
  });
  expect(frames[1].log.map(({ type }) => type)).toEqual(['ruleApplied', 'lost', 'counterChanged']);
});

describe('overlays that do not go together', () => {
  it('names the overlay that one builds on when it is missing, and nothing else', () => {
    const { problems } = checkScenario(
      JSON.stringify({ ...base, overlays: [embeddable(libraryOverlay('kept-chests'))] }),
    );
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"kept-chests" builds on .*"treasures"/),
    ]);
  });

  it('names both overlays when they disagree about a setting', () => {
    const rival = { id: 'robber-stays', title: 'Robber stays', settings: { robber: true } };
    const { problems } = laidOver(base, [libraryOverlay('spreading-dragons'), rival]);
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringMatching(/"spreading-dragons" sets robber to false, and "robber-stays" sets it to true/),
    ]);
  });
});
