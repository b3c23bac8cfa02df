import { expect, it } from 'vitest';
import { packOf } from '../../../scenario-schema/events/testing/packs.ts';
import { baseWith, hexwright, jsonOf, useScratch } from '../testing/call.ts';

const { write } = useScratch();

it('tells what changed between two scenarios, with the old and the new text', async () => {
  const before = write('old.json', baseWith({ notes: 'Be kind.' }));
  const after = write('new.json', baseWith({ notes: 'Be quick.', options: { victoryPoints: 12 } }));
  const { code, stdout } = await hexwright('diff', before, after);
  expect(code).toBe(0);
  expect(stdout).toContain('Every seed still deals the same board.');
  expect(stdout).toContain('Settings\n  Points to win changed from 10 to 12.');
  expect(stdout).toContain('  Notes: the wording changed.\n    - Be kind.\n    + Be quick.');
  expect((await hexwright('diff', before, after, '--lang', 'es')).stdout).toContain('pasa de 10 a 12');
  expect(await jsonOf('diff', 'base', 'base')).toMatchObject({ affects: 'nothing', boards: 'same', sections: [] });
});

it('compares two packs, and refuses a pack beside a scenario, or a faulty one', async () => {
  const pack = packOf([baseWith()]);
  const before = write('old-pack.json', pack);
  const after = write('new-pack.json', { ...pack, rounds: [pack.rounds[0], { ...pack.rounds[1], seed: 'third' }] });
  expect(await jsonOf('diff', before, after)).toMatchObject({
    boards: 'different',
    tables: [{ round: 1 }, { round: 1 }],
  });
  expect((await hexwright('diff', before, 'base')).code).toBe(2);
  const faulty = await hexwright('diff', before, write('faulty.json', { ...pack, round: [] }));
  expect(faulty).toMatchObject({ code: 1, stderr: expect.stringMatching(/faulty\.json:\d+:\d+: error: .*"round"/) });
});
