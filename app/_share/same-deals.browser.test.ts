import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { PINNED_SEEDS, tablesOf } from '../../engine/board/testing/pinned.ts';
import { dealOf } from '../../engine/examples/testing/survey.ts';
import { bundledScenarios } from '../_source/bundled.ts';
import { useBrowser } from '../testing/browser.ts';

const visit = useBrowser();

test('the browser deals every table of every bundled scenario as Node does, hidden things included', async () => {
  const contents = `
    import { compile, deal } from '../../engine/index.ts';
    import { describeDeal } from '../../engine/game/dealt.ts';
    window.dealsOf = (scenario, tables, seeds) =>
      tables.map((table) => compile(scenario, table)).flatMap((rules) => seeds.map((seed) => describeDeal(deal(rules, seed))));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const [script] = buildSync({ stdin, bundle: true, minify: true, write: false }).outputFiles;
  const page = await visit();
  await page.addScriptTag({ content: script.text });
  for (const { id, scenario } of bundledScenarios()) {
    const tables = tablesOf(scenario);
    // As JSON, which crosses to the page far quicker than objects do.
    const inBrowser = page.evaluate(
      (json) => JSON.stringify(window.dealsOf(...JSON.parse(json))),
      JSON.stringify([scenario, tables, PINNED_SEEDS]),
    );
    const inNode = tables.flatMap((table) => PINNED_SEEDS.map((seed) => dealOf(scenario, { ...table, seed })));
    expect(JSON.parse(await inBrowser), id).toEqual(inNode);
  }
});
