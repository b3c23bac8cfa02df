import { expect, test } from 'vitest';
import { HEAD, MAP } from '../../engine/convert/testing/maps.ts';
import { button, downloaded, figure, openTab, pickFile, storedDrafts } from '../_editor/testing/editor-page.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { pdfPages } from '../testing/pdf.ts';
import { useSite } from '../testing/site.ts';

const site = useSite();

const PLAYERS = [2, 3, 2, 3];
const SPARES = 'Spares players with at most this many points';

const link = (page, name) => page.getByRole('link', { name, exact: true });
/** Poppler guesses where the spaces of a PDF are. */
const unspaced = (text) => text.replaceAll(' ', '');

async function takeAMap(page) {
  await page.getByText('None yet.').waitFor();
  await button(page, 'New event').click();
  await page.getByLabel('Name of the event').fill('Pond cup');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'From a file').click()]);
  await chooser.setFiles({
    name: 'pond.game',
    mimeType: 'text/plain',
    buffer: Buffer.from(`${HEAD}num-bridges 3\n${MAP}`),
  });
  await page
    .getByRole('dialog')
    .getByRole('listitem')
    .getByText(/bridges/i)
    .waitFor();
  await page.keyboard.press('Escape');
  await page.getByText(/seats 2 players only/).waitFor();
}

/** Leaves the page at the dialog that tells what the edit would change. */
async function editTheDraft(page, edit, stored) {
  await page.getByText('Saved in this browser').waitFor();
  await button(page, 'Edit its draft').click();
  await page.waitForURL(/editor/);
  await edit();
  await expect.poll(async () => (await storedDrafts(page))[0].text, { timeout: 30_000 }).toContain(stored);
  await page.goBack();
  await button(page, 'Update from its draft').click();
}

async function updateTheEvent(page) {
  await button(page, 'Update the event').click();
  await button(page, 'Update from its draft').waitFor({ state: 'detached' });
}

async function addAHouseRule(page) {
  const edit = async () => {
    await button(page, 'Players and layouts').click();
    await page.getByRole('group', { name: 'Players on layout 1' }).getByRole('checkbox', { name: '3' }).check();
    await button(page, 'Done').click();
    await openTab(page, 'Rules');
    await button(page, 'Add ready-made rules').click();
    await button(page, 'Add Friendly robber').click();
  };
  await editTheDraft(page, edit, 'friendly-robber');
  await updateTheEvent(page);
}

async function prepareThreeRounds(page) {
  for (let table = 2; table <= 4; table++) await button(page, 'Add a table').click();
  for (const table of [2, 4]) await page.getByLabel(`Table ${table}: players`).selectOption('3');
  for (let round = 2; round <= 3; round++) await button(page, 'Add a round').click();
  await page.getByRole('row', { name: 'Base game 4 4 · 4 · 4' }).waitFor();
  expect(await page.getByText('10 players in all').count()).toBe(3);
  expect(await accessibilityFaults(page)).toEqual([]);
}

async function printThem(page, { rounds }) {
  await openTab(page, 'Printout');
  await page.getByRole('heading', { name: 'Round 3 · Table 4' }).waitFor();
  const [overview, ...cards] = (await pdfPages(page)).map(unspaced);
  expect(overview).toContain('Boxesneeded');
  expect(cards).toHaveLength(12);
  for (const [index, card] of cards.entries()) {
    const [round, table] = [Math.floor(index / 4), index % 4];
    const parts = [`Round ${round + 1} · Table ${table + 1}`, `${PLAYERS[table]} players`, rounds[round].seed];
    for (const part of [...parts, 'Pond cup', 'Friendly robber', 'who shows 2 points or fewer', 'Result slip'])
      expect(card).toContain(unspaced(part));
  }
  await openTab(page, 'Schedule');
}

async function correctMistakes(page) {
  const edit = async () => {
    await openTab(page, 'Rules');
    await button(page.getByRole('navigation', { name: 'Parts of the rules' }), 'Friendly robber').click();
    await figure(page, SPARES).fill('3');
  };
  await editTheDraft(page, edit, '"friendly-robber.spares": 3');
  await page.getByText('Every seed still deals the same board.').waitFor();
  await updateTheEvent(page);
  await page.getByLabel('Table 2: players').last().selectOption('2');
  await page.getByText('The round before seats 10.').waitFor();
}

async function seeWhatChanged(page) {
  await page.getByText(/Spares players with at most this many points.? changed from 2 to 3\./).waitFor();
  await page.getByText('Table 2 › Players changed from 3 to 2.').waitFor();
  // Every card states the rule that was corrected.
  await page.getByText(/again: (Round \d › Tables 1, 2, 3,? and 4[;.] ?){3}$/).waitFor();
}

test('an organizer takes a map, adds a rule, prints three rounds, sends the pack, and corrects it', async () => {
  const page = await site.open('/en/events/');
  await takeAMap(page);
  await addAHouseRule(page);
  await prepareThreeRounds(page);
  const first = await downloaded(page, 'Download the pack');
  await printThem(page, JSON.parse(first));
  await correctMistakes(page);
  const second = await downloaded(page, 'Download the pack');
  await openTab(page, 'Changes');
  await seeWhatChanged(page);

  const recipient = await site.open('/en/drafts/', { width: 360 });
  await recipient.getByRole('heading', { name: 'No drafts yet' }).waitFor();
  await pickFile(recipient, first);
  await recipient.getByRole('heading', { name: 'Pond cup', level: 1 }).waitFor();
  await pickFile(recipient, second);
  await seeWhatChanged(recipient);
  expect([await accessibilityFaults(recipient), await sidewaysOverflow(recipient)]).toEqual([[], 0]);

  await openTab(recipient, 'Printout');
  await recipient.getByRole('checkbox', { name: 'Boxes and schedule' }).uncheck();
  await recipient.getByLabel('Cards and keys of').selectOption({ label: 'Round 3' });
  await recipient.getByLabel('Cards for').selectOption({ label: 'Table 2' });
  expect((await pdfPages(recipient)).map(unspaced)).toEqual([expect.stringMatching(/Round3·Table2.*2players/)]);

  await openTab(recipient, 'Schedule');
  const { rounds, scenarios } = JSON.parse(second);
  const game = new URL(await link(recipient, 'Play: Round 2 · Table 4').evaluate(({ href }) => href));
  expect(Object.fromEntries(game.searchParams)).toMatchObject({ players: '3', seed: rounds[1].seed });
  await link(recipient, 'Rules: Round 2 · Table 4').click();
  await recipient
    .getByText(/points win with 3 players/)
    .first()
    .waitFor();
  await recipient.goBack();
  await openTab(recipient, 'Schedule');
  await button(recipient, 'Save a copy').click();
  await recipient.waitForURL(/editor/);
  expect((await storedDrafts(recipient)).map(({ text }) => JSON.parse(text))).toEqual(Object.values(scenarios));
}, 180_000);
