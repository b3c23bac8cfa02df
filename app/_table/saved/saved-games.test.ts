import { afterEach, expect, test, vi } from 'vitest';
import { deleteGame, savedGames, saveGame } from './saved-games.ts';

const ROLL = { seat: 0, move: { type: 'roll' } };
const numbered = (name, from, to) => Array.from({ length: to - from + 1 }, (_, index) => `${name}${from + index}`);
const kept = async () => (await savedGames()).map(({ id }) => id).reverse();

async function save(ids, from, player, step = ROLL) {
  for (const [index, id] of ids.entries()) {
    vi.spyOn(Date, 'now').mockReturnValue(from + index);
    await saveGame({ id, origin: {}, checking: false, seats: [{ player }], opening: { moves: [step] } });
  }
}

afterEach(async () => {
  vi.restoreAllMocks();
  for (const id of await kept()) await deleteGame(id);
});

test('the latest 20 games of people are kept, and the latest 20 of bots beside them', async () => {
  await save(numbered('played', 1, 21), 100, 'person');
  await save(numbered('watched', 1, 22), 200, 'planner');
  expect(await kept()).toEqual([...numbered('played', 2, 21), ...numbered('watched', 3, 22)]);
});

test('watching bots does not push out a game that was changed by hand', async () => {
  await save(['designed'], 100, 'planner', { change: { type: 'army', seat: 0, count: 3 } });
  await save(numbered('watched', 1, 20), 200, 'planner');
  expect(await kept()).toContain('designed');
});

test('the game in play is kept after the clock has been put back', async () => {
  await save(numbered('played', 1, 20), 100, 'person');
  await save(['now'], 50, 'person');
  expect(await kept()).toEqual(['now', ...numbered('played', 2, 20)]);
});
