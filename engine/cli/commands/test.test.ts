import { expect, test } from 'vitest';
import { exampleStarts, finishExample, sketchExample } from '../../designing/example-of.ts';
import { compile, deal } from '../../index.ts';
import { bundled } from '../../testing/scenarios.ts';
import { hexwright, jsonOf, useScratch } from '../testing/call.ts';

const scratch = useScratch();

test('an example saved at the table passes, until the rule that it pins is changed', async () => {
  const scenario = bundled('base');
  const game = deal(compile(scenario, { players: 3 }), 'pinned');
  game.change({ type: 'turn', seat: 1, phase: 'main' });
  game.change({ type: 'hand', seat: 1, cards: { wool: 4 } });
  game.play({ type: 'bankTrade', give: { wool: 4 }, get: { ore: 1 } });
  const sketch = sketchExample(game, exampleStarts(game)[0].at, [{ at: 3, seat: 1, move: { type: 'buyCard' } }]);
  const examples = [finishExample(sketch, 'Four for one', sketch.refusals, sketch.expectations)];
  expect(examples[0].steps).toMatchObject([{ move: { type: 'bankTrade' } }, { because: 'cannotPay' }]);

  const saved = scratch.write('saved.json', { ...scenario, examples });
  expect(await jsonOf('test', saved)).toEqual({ passed: 1, failed: 0, failures: [] });
  const dearer = scratch.write('dearer.json', { ...scenario, settings: { tradeRates: { bank: 5 } }, examples });
  expect(await hexwright('test', dearer)).toMatchObject({ code: 1, stdout: expect.stringContaining('Four for one') });
});
