/** A person at the table in a real browser. The same game runs in the test, which so knows what the screen must show. */
import { expect } from 'vitest';
import { replay } from '../../../../engine/game/record.ts';
import { canonicalPlace, parsePlace } from '../../../../scenario-schema/geometry/places.ts';
import { PLAIN_MANNER } from '../../sitting.ts';
import { Table } from '../../table.ts';
import { isLift, optionsAt, placeOfMove, toolOf } from '../aiming.ts';
import { buttonsOf } from '../buttons.ts';
import { isAsked } from '../situation.ts';
import { situationOf, wordsFor } from './situations.ts';

const DATABASE = 'hexwright-games';
const capitalized = (word) => word[0].toUpperCase() + word.slice(1);
const SEATS = ['Red', 'Blue', 'White', 'Orange', 'Green', 'Brown'];
const TOOLS = { wall: 'City wall', moveShip: 'Move a ship', knights: 'Use a knight' };

/** Reads the saved game of this id, after writing `game` if there is one. */
function stored(page, id, game?) {
  return page.evaluate(
    async ([name, id, game]) => {
      const done = (request) =>
        new Promise((resolve, reject) =>
          Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
        );
      const database = await done(indexedDB.open(name));
      const games = database.transaction('games', 'readwrite').objectStore('games');
      if (game) games.put(game);
      const found = await done(games.get(id));
      database.close();
      return found;
    },
    [DATABASE, id, game],
  );
}

/** The page of games, once it has made its database. */
export async function openLobby(site, options = {}, locale = 'en') {
  const page = await site.open(`/${locale}/play/?game=none&pace=fastest`, options);
  const databases = () => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  await expect.poll(databases, { timeout: 30_000 }).toContain(DATABASE);
  return page;
}

let games = 0;

/** Opens a prepared game on a page from `openLobby`. `players` has 'person' or a bot for each seat. */
export async function openPrepared(page, prepared, players) {
  const opening = { with: [], options: {}, seed: 1, moves: [], players: players.length, ...prepared };
  const seats = players.map((player) => ({ player }));
  const id = `prepared-${++games}`;
  const origin = { scenario: opening.scenario.id };
  await stored(page, id, {
    id,
    origin,
    checking: false,
    opening,
    seats,
    manner: PLAIN_MANNER,
    updatedAt: 0,
    kind: 'other',
  });
  // The page follows its address without a reload. The last game must be gone before this one is waited for.
  const visit = (game) => page.evaluate((game) => history.pushState(null, '', `?game=${game}&pace=fastest`), game);
  await visit('none');
  await page.locator('[data-viewport]').waitFor({ state: 'detached' });
  await visit(id);
  return { id, opening, seats };
}

export class Seated {
  static async at(page, prepared, players, locale = 'en') {
    const { id, opening, seats } = await openPrepared(page, prepared, players);
    const seated = new Seated(page, id, new Table(opening, seats), locale);
    await seated.catchUp();
    return seated;
  }

  constructor(page, id, table, locale) {
    Object.assign(this, { page, id, table, words: wordsFor(table.game, locale) });
    this.panel = page.locator('section:has(> div > [data-question])');
    this.dialog = page.locator('dialog[open]');
  }

  get game() {
    return this.table.game;
  }

  place(name) {
    return this.page.locator(`[data-place="${canonicalPlace(name)}"]`);
  }

  lit() {
    return this.page.locator('[data-place]').evaluateAll((all) => all.map((each) => each.dataset.place).sort());
  }

  /** A button whose name is this, with or without a price after it. */
  button(name, within = this.panel) {
    const escaped = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
    return within.getByRole('button', { name: new RegExp(`^${escaped}( costs .*)?$`) });
  }

  /** Lets the bots move, and takes the device for whoever is next. */
  async catchUp() {
    while (this.table.playBot());
    const { length, handOver } = this.table.news();
    await this.page.locator(`input[type="range"][max="${length}"]`).waitFor({ state: 'attached' });
    if (handOver === null) return;
    await this.page.getByRole('button', { name: `I am ${SEATS[handOver]}` }).click();
    this.table.takeDevice(handOver);
    await this.panel.waitFor();
  }

  /** For moves that the test has made on the screen by itself. */
  async follow(...moves) {
    for (const move of moves) expect(this.table.change((game) => game.play(move))).toBeNull();
    await this.catchUp();
  }

  /** Makes a move as a person with a mouse would. */
  async make(written) {
    const named = Object.entries(written).map(([field, value]) => [
      field,
      (typeof value === 'string' && parsePlace(value)?.name) || value,
    ]);
    const move = Object.fromEntries(named);
    const situation = situationOf(this.game);
    if (move.type === 'act')
      move.action = Object.keys(situation.menu.actions).find((key) => `/${key}`.endsWith(`/${move.action}`));
    if (placeOfMove(move, situation)) await this.point(move, situation);
    else await this.press(move, situation);
    await this.follow(move);
  }

  /** The game that the browser has saved must be the one that the test has followed. */
  async expectSaved() {
    const record = this.game.record();
    const saved = async () => (await stored(this.page, this.id)).opening.moves;
    await expect.poll(async () => (await saved()).length, { timeout: 10_000 }).toBe(record.moves.length);
    expect(replay({ ...record, moves: await saved() }).view('all')).toEqual(this.game.view('all'));
  }

  async point(move, situation) {
    const tool = isAsked(situation) ? undefined : toolOf(move);
    if (tool) await this.button(TOOLS[tool] ?? capitalized(tool)).click();
    const first = 'from' in move ? { ...move, to: move.from } : move;
    const place = placeOfMove(move, situation);
    await this.place(place).click();
    if (optionsAt(place, situation, { tool }).length > 1) await this.button(this.words(situation).label(first)).click();
    if (isLift(first)) await this.place(move.to).click();
  }

  async addCards(cards, within = this.dialog) {
    for (const [good, count] of Object.entries(cards))
      await within.getByRole('button', { name: new RegExp(`^${capitalized(good)},`) }).click({ clickCount: count });
  }

  async press(move, situation) {
    const label = this.words(situation).label(move);
    const side = (name) => this.dialog.getByRole('group', { name });
    if (buttonsOf(situation).pick && move.cards) await this.addCards(move.cards);
    if (['bankTrade', 'offerTrade', 'exchange'].includes(move.type)) await this.button('Trade').click();
    if (move.type === 'playCard') await this.panel.getByRole('button', { name: 'Your cards' }).click();
    if (move.type === 'improve') await this.button('Improve cities').click();
    if (move.type === 'bankTrade') {
      await side('You give')
        .getByRole('button', { name: Object.keys(move.give)[0] })
        .click();
      await side('You get')
        .getByRole('button', { name: Object.keys(move.get)[0] })
        .click();
    }
    if (move.type !== 'offerTrade')
      return this.button(label, (await this.dialog.count()) > 0 ? this.dialog : this.panel).click();
    await this.dialog.getByRole('tab', { name: 'Players' }).click();
    await this.addCards(move.give, side('You give'));
    await this.addCards(move.get, side('You get'));
    await this.button(`Ask ${SEATS[move.to] ?? 'everyone'}`).click();
  }
}
