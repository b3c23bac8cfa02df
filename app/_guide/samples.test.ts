import { describe, expect, test } from 'vitest';
import { runExample } from '../../engine/examples/run-example.ts';
import { deal } from '../../engine/game/game.ts';
import { playGames, recordGame, reportOf } from '../../engine/playtest/playtest.ts';
import { checkScenario } from '../../engine/setup/check-scenario.ts';
import { compile } from '../../engine/setup/compile.ts';
import { bundled } from '../../engine/testing/scenarios.ts';
import { demoOf, embeddable } from '../../scenario-schema/format/library.ts';
import { catalogIn } from '../_editor/start/build-catalog.ts';
import { blocksOf, FIRST_LINE, tutorialRows } from './testing/samples.ts';

const PLAN = { bots: ['planner'], seed: 'guide', maxTurns: 400 };

const problemsIn = (text) => checkScenario(text).problems.map(({ message }) => message);

function changed(text, from, to) {
  expect(text.split(from), from).toHaveLength(2);
  return text.replace(from, () => to);
}

describe('the tutorial', () => {
  const [overlay, example, ...more] = blocksOf('tutorial');
  const pasted = (text, block) => changed(text, FIRST_LINE, `${FIRST_LINE}\n${block}`);
  const island = catalogIn('en').templates.find(({ id }) => id === 'small-island').text;
  const built = changed(pasted(island, overlay), '"terrain": "desert"', '"terrain": "volcano", "number": 10');
  const finished = pasted(built, example);

  test('leaves a file without problems, with or without its example', () => {
    expect(more).toEqual([]);
    expect([built, finished].flatMap(problemsIn)).toEqual([]);
  });

  test('has an example that passes, and that fails with another die', () => {
    const failureOf = (text) => {
      const { scenario } = checkScenario(text);
      return runExample(scenario, scenario.examples[0]).failure;
    };
    expect(failureOf(finished)).toBeUndefined();
    expect(failureOf(changed(finished, '"ruleDice": [1]', '"ruleDice": [2]'))).toMatchObject({ step: 2 });
  });

  test('makes a volcano that erupts in games between bots, and buries buildings', () => {
    const ruleset = compile(checkScenario(finished).scenario);
    const report = reportOf(ruleset, playGames(ruleset, PLAN, 0, 10));
    expect(report.unfinished.ruleError).toBe(0);
    // A 10 comes once in 12 rolls, so hardly a game goes without.
    expect(report.rules['house-rules/eruption']).toBeGreaterThanOrEqual(9);
    const logs = [...Array(10).keys()].flatMap((index) => {
      const { seed, moves } = recordGame(ruleset, PLAN, index);
      const game = deal(ruleset, seed, { scripted: true });
      return moves.flatMap(({ move, seat }) => game.play(move, seat));
    });
    expect(logs.map(({ type }) => type)).toContain('pieceRemoved');
  });

  test.each(tutorialRows('You wrote'))('quotes the problem with %s', (slip, right, message) => {
    expect(problemsIn(changed(finished, right, slip))[0]).toContain(message.replace('… ', ''));
  });
});

describe('the manual of overlays', () => {
  const [whole, ...parts] = blocksOf('overlays');
  const stages = [JSON.parse(whole)];
  for (const part of parts.map((json) => JSON.parse(`{${json}}`))) {
    const before = stages.at(-1);
    stages.push({ ...before, ...part, rules: [...before.rules, ...(part.rules ?? [])] });
  }
  const overlay = stages.at(-1);
  const onBase = (stage) => JSON.stringify({ ...bundled('base'), overlays: [embeddable(stage)], examples: [] });

  test('has an overlay that is valid with each part that is added', () => {
    expect(stages.map(onBase).flatMap(problemsIn)).toEqual([]);
  });

  test('has an example that passes on its demonstration', () => {
    const demo = demoOf(overlay, []);
    expect(problemsIn(JSON.stringify(demo))).toEqual([]);
    expect(demo.examples.map((example) => runExample(demo, example).failure)).toEqual([undefined]);
  });

  test('has rules that all apply in games between bots', () => {
    const ruleset = compile(checkScenario(onBase(overlay)).scenario, { players: 4 });
    const { rules, finished } = reportOf(ruleset, playGames(ruleset, PLAN, 0, 10));
    expect(finished).toBe(10);
    expect(Object.keys(rules).filter((key) => rules[key] > 0)).toEqual(overlay.rules.map(({ id }) => `salvage/${id}`));
  });
});
