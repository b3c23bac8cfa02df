import { expect, test } from 'vitest';
import { houseRules, libraryOverlay } from '../../testing/scenarios.ts';
import { overlayLibrary } from '../package-files.ts';
import { hexwright, useScratch } from '../testing/call.ts';

const scratch = useScratch();

async function problemsOf(value) {
  const { stdout } = await hexwright('check', scratch.write('mine.overlay.json', JSON.stringify(value)), '--json');
  return JSON.parse(stdout).problems;
}

test('an exported overlay needs no board', async () => {
  for (const { id } of overlayLibrary()) expect(await problemsOf(libraryOverlay(id)), id).toEqual([]);
});

test('the faults of an exported overlay are shown where they are, alone or after those that it builds on', async () => {
  const mine = houseRules([{ id: 'r', forbid: 'build', if: "corner.in('far') && corner.has('treasur')" }]);
  expect(await problemsOf([libraryOverlay('treasures'), mine])).toMatchObject([
    { code: 'unknownName', path: '/1/rules/0/if', suggestion: 'treasure' },
  ]);
  expect(await problemsOf({ ...mine, rules: 3 })).toMatchObject([{ severity: 'error', path: '/rules' }]);
});
