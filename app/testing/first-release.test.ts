/*
 * The files in first-release are what that release wrote, and people hold such files. If one stops opening, mend the
 * reader: never write the file anew.
 */
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { compile, deal, describeDeal, replay, runExample } from '../../engine/index.ts';
import {
  fingerprintOf,
  fingerprintOfPack,
  fixturesOf,
  readLink,
  readPack,
  readRecord,
  readScenario,
} from '../../scenario-schema/index.ts';
import { checkOverlayFile } from '../../scenario-schema/read/overlay-file.ts';
import { fingerprintOfValue } from '../../scenario-schema/share/fingerprint.ts';
import { readBackup } from '../_drafts/backup/backup-file.ts';
import { Database } from '../_drafts/database.ts';
import { randomId } from '../_drafts/draft.ts';
import { DraftStore } from '../_drafts/draft-store.ts';
import { readCollection } from '../_editor/boxes/collection.ts';
import { deleteGame, savedGames } from '../_table/saved/saved-games.ts';
import { Table } from '../_table/table.ts';

const bytesOf = (name) => readFileSync(new URL(`first-release/${name}`, import.meta.url));
const textOf = (name) => bytesOf(name).toString();
const { scenario, problems } = readScenario(textOf('scenario.jsonc'));
const { hexwrightBackup, ...ROWS } = JSON.parse(textOf('backup.json'));

function dealsOf({ rounds, scenarios }) {
  return rounds.flatMap(fixturesOf).map(({ scenario: key, seed, ...setup }) => {
    const { hexes, harbors, tokens, piles, numberPiles } = describeDeal(deal(compile(scenarios[key], setup), seed));
    const tiles = Object.entries(hexes).map(([name, { terrain, number }]) => `${name} ${terrain} ${number}`);
    return `${key} ${fingerprintOfValue([tiles, harbors, tokens, piles, numberPiles])}`;
  });
}

/** The dice are not in a record, so these hands hold the stream that they are drawn from as well. */
function expectTheRecordedGame(game) {
  const { turnNumber, seats } = game.view('all');
  expect(turnNumber).toBe(13);
  expect(seats).toMatchObject([
    { points: 3, hand: { brick: 3 }, handSize: 3 },
    { points: 3, hand: { brick: 1 }, handSize: 1 },
  ]);
}

async function leaveInBrowser(name, version, stores, rows) {
  const dexie = new Dexie(name);
  dexie.version(version).stores(stores);
  for (const table of Object.keys(stores)) await dexie.table(table).bulkPut(rows[table]);
  dexie.close();
}

test('a scenario keeps its fingerprint, and its example holds', () => {
  expect([problems, fingerprintOf(scenario)]).toEqual([[], '7005-D05D']);
  expect(runExample(scenario, scenario.examples[0]).failure).toBeUndefined();
});

test('a link', () => {
  const { text, table } = readLink(textOf('link.txt'));
  expect(readScenario(text).scenario).toEqual(scenario);
  expect(table).toEqual({ players: 2, with: ['cities-and-knights'], options: { 'amber.reward': 3 }, seed: 'otoño' });
});

test('a pack keeps its fingerprint and its boards', () => {
  const { pack } = readPack(textOf('event.pack.json'));
  expect(fingerprintOfPack(pack)).toBe('993E-E90B');
  expect(dealsOf(pack)).toEqual(['amber-coast F4B9-CD90', 'amber-coast 5D77-9F43']);
});

test('copies of the bundled scenarios, with all the words that they use, keep their boards', () => {
  const read = readPack(gunzipSync(bytesOf('bundled.pack.json.gz')).toString());
  expect(read.problems).toEqual([]);
  expect(dealsOf(read.pack)).toEqual([
    'base 937E-4528',
    'desert-dragons BA6B-AEA6',
    'enchanted-land E954-FC2C',
    'fog-islands 5EFC-6A8F',
    'four-islands C3DD-26CD',
    'great-canal C92D-8B5B',
    'greater-catan EBBB-FAD6',
    'into-the-unknown EE3E-50C1',
    'through-the-desert 884B-2EC3',
    'treasure-islands 9C76-A4FC',
  ]);
});

test('a record', () => expectTheRecordedGame(replay(readRecord(textOf('record.game.json')).record)));

test('a backup, and what lies on its shelf', async () => {
  const { contents, damaged } = await readBackup(new Blob([bytesOf('backup.json')]));
  expect([contents, damaged]).toEqual([ROWS, 0]);
  const shelf = Object.fromEntries(contents.shelf.map(({ kind, text }) => [kind, text]));
  expect(readCollection(shelf.boxes).owned).toEqual(['base', 'seafarers']);
  expect(checkOverlayFile(shelf.overlay, () => [])).toEqual([]);
  for (const text of [shelf.event, shelf.pack]) expect(readPack(text).pack.title).toBe('Copa de otoño');
});

test('the rows of the drafts’ database', async () => {
  const name = randomId();
  await leaveInBrowser(name, 2, { drafts: 'id, updatedAt', versions: 'id, draftId', shelf: '[kind+id], kind' }, ROWS);
  const database = new Database(name);
  const [draft] = ROWS.drafts;
  expect(await new DraftStore(database).get(draft.id)).toEqual(draft);
  expect(await database.versions.where({ draftId: draft.id }).toArray()).toEqual(ROWS.versions);
  expect(await database.shelf.get(['boxes', 'owned'])).toEqual(ROWS.shelf[0]);
});

test('the row of a saved game', async () => {
  const row = JSON.parse(textOf('saved-game.json'));
  await leaveInBrowser('hexwright-games', 1, { games: 'id, updatedAt, [kind+updatedAt]' }, { games: [row] });
  const { opening, seats } = (await savedGames()).find(({ id }) => id === row.id);
  await deleteGame(row.id);
  expectTheRecordedGame(new Table(opening, seats).game);
});
