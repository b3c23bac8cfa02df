import { describe, expect, test } from 'vitest';
import { replay } from '../../engine/game/record.ts';
import { bundled, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { COMMANDS } from './calls.ts';
import { Table } from './table.ts';

const opening = (more) => ({
  scenario: bundled('base'),
  players: 3,
  with: [],
  options: {},
  seed: '1',
  moves: [],
  ...more,
});
const tableOf = (players, more) =>
  new Table(
    opening(more),
    players.map((player) => ({ player })),
  );
const handsIn = ({ view }) => [...view.seats.keys()].filter((seat) => view.seats[seat].hand);
const play = (table, move) => COMMANDS.playAll(table, [move])?.why ?? null;
const runBots = (table) => {
  while (table.playBot());
};

/** People take the device and make their first legal move. */
function playOn(table, moves) {
  while (table.news().at < moves && !table.game.over) {
    const { handOver, actor } = table.news();
    if (handOver !== null) table.takeDevice(handOver);
    else if (actor !== null) expect(play(table, table.game.legalMoves()[0])).toBeNull();
    else table.playBot();
  }
}

describe('people on one device', () => {
  const position = {
    turn: 0,
    phase: 'roll',
    seats: [{ hand: { ore: 2 } }, { hand: { wool: 8 } }, { hand: { grain: 1 } }],
  };

  test('one person is never asked to pass it, and sees only their own hand', () => {
    const table = tableOf(['planner', 'person', 'planner']);
    expect(table.news()).toMatchObject({ viewer: 1, actor: null, handOver: null, botToMove: true });
    runBots(table);
    expect(table.news()).toMatchObject({ viewer: 1, actor: 1, handOver: null, botToMove: false });
    expect(handsIn(table.news())).toEqual([1]);
  });

  test('no hand shows, and no move is taken, until the one who must discard has it', () => {
    const table = tableOf(['person', 'person', 'planner'], { position });
    table.takeDevice(0);
    play(table, { type: 'roll', dice: [3, 4] });
    expect(table.news()).toMatchObject({ handOver: 1, actor: null });
    expect(handsIn(table.news())).toEqual([]);
    const discard = { type: 'discard', cards: { wool: 4 } };
    expect(play(table, discard).reason).toBe('notYourDecision');
    table.takeDevice(0);
    expect(handsIn(table.news())).toEqual([]);
    table.takeDevice(1);
    expect(handsIn(table.news())).toEqual([1]);
    expect(play(table, discard)).toBeNull();
    expect(table.news().handOver).toBe(0);
  });

  test('an offer is answered behind the cover, and going back then shows no hand', () => {
    const table = tableOf(['person', 'person', 'planner'], { position: { ...position, phase: 'main' } });
    table.takeDevice(0);
    play(table, { type: 'offerTrade', give: { ore: 1 }, get: { wool: 1 }, to: 1 });
    expect(table.news().handOver).toBe(1);
    table.seek(0);
    expect(handsIn(table.news())).toEqual([]);
  });

  test('an offer that a lone person cannot pay for is declined for them, and undo passes over it', () => {
    const offered = (players, get) => {
      const moves = [
        { seat: 0, move: { type: 'endTurn' } },
        { seat: 1, move: { type: 'roll', dice: [1, 1] } },
        { seat: 1, move: { type: 'offerTrade', give: { wool: 1 }, get, to: 0 } },
      ];
      return tableOf(players, { position: { ...position, phase: 'main' }, moves });
    };
    expect(offered(['person', 'planner', 'planner'], { ore: 1 }).news().actor).toBe(0);
    expect(offered(['person', 'planner', 'person'], { brick: 1 }).news().handOver).toBe(0);
    const table = offered(['person', 'planner', 'planner'], { brick: 1 });
    expect(table.playBot()).toBe(true);
    expect(table.record().moves.at(-1)).toEqual({ seat: 0, move: { type: 'declineTrade' } });
    table.undo();
    expect(table.news()).toMatchObject({ at: 0, actor: 0 });
  });

  test('a bot answers a counter-offer, and goes on with its turn', () => {
    const moves = [{ seat: 0, move: { type: 'offerTrade', give: { ore: 1 }, get: { wool: 1 } } }];
    const table = tableOf(['planner', 'person', 'planner'], { position: { ...position, phase: 'main' }, moves });
    expect(play(table, { type: 'offerTrade', give: { wool: 1 }, get: { grain: 1 }, to: 0 })).toBeNull();
    runBots(table);
    expect(table.record().moves[2]).toEqual({ seat: 0, move: { type: 'declineTrade' } });
    expect(table.news()).toMatchObject({ actor: 1, view: { decision: { kind: 'roll' } } });
  });

  test('the log is retold to each, with only their own secrets', () => {
    const table = tableOf(['person', 'person', 'planner']);
    let log = [];
    const known = [0, 0];
    for (let move = 0; move < 500; move++) {
      const { handOver, actor, viewer, from, entries } = table.news();
      log = [...log.slice(0, from), ...entries];
      const secrets = log.filter(
        ({ type, card, resource }) => (type === 'stole' && resource) || (type === 'cardDrawn' && card),
      );
      expect(secrets.filter(({ seat, victim }) => seat !== viewer && victim !== viewer)).toEqual([]);
      if (viewer !== 'public') known[viewer] = secrets.length;
      if (handOver !== null) table.takeDevice(handOver);
      else if (actor !== null) play(table, table.game.legalMoves()[0]);
      else table.playBot();
    }
    expect(Math.min(...known)).toBeGreaterThan(0);
  });
});

describe('the timeline', () => {
  test('shows each position as the record replays it, from either side', () => {
    const table = tableOf(['planner', 'planner', 'planner']);
    playOn(table, 200);
    const record = table.record();
    for (const at of [0, 130, 64, 63, 65, 200, 1]) {
      table.seek(at);
      expect(table.game.view('all')).toEqual(replay({ ...record, moves: record.moves.slice(0, at) }).view('all'));
      expect(table.record()).toEqual(record);
    }
  });

  test('plays on from an earlier position, and forgets what came after', () => {
    const table = tableOf(['random', 'random', 'random']);
    playOn(table, 200);
    const before = table.record().moves;
    table.seek(70);
    expect(table.playBot()).toBe(false);
    table.playOn();
    playOn(table, 180);
    const record = table.record();
    expect(record.moves.slice(0, 70)).toEqual(before.slice(0, 70));
    expect(record.moves).not.toEqual(before.slice(0, 180));
    table.seek(0);
    table.seek(150);
    expect(table.game.view('all')).toEqual(replay({ ...record, moves: record.moves.slice(0, 150) }).view('all'));
  });

  test('a replay stops at its end, however long it may go on', () => {
    const table = tableOf(['random', 'random', 'random']);
    playOn(table, 50);
    table.seek(0);
    expect(table.advance(() => true)).toBe(true);
    expect(table.news()).toMatchObject({ at: 50, length: 50 });
  });

  test('undo goes back over the bots to the person’s last decision', () => {
    const table = tableOf(['person', 'planner', 'planner']);
    expect(table.news().canUndo).toBe(false);
    // The person founds, and then each bot twice: a settlement and a road each time.
    playOn(table, 10);
    table.undo();
    expect(table.news()).toMatchObject({ at: 1, length: 1, actor: 0, from: 0, entries: [{ piece: 'settlement' }] });
  });

  test('a refused move forgets nothing', () => {
    const table = tableOf(['person', 'planner', 'planner']);
    playOn(table, 10);
    table.seek(3);
    expect(table.change((game) => game.play({ type: 'roll' }))).not.toBeNull();
    expect(table.news()).toMatchObject({ at: 3, length: 10 });
  });
});

test('under new rules, moves are replayed up to the first that is refused, and the rest are kept until play goes on', () => {
  const first = tableOf(['planner', 'planner', 'planner']);
  runBots(first);
  const { moves } = first.record();
  const index = moves.findIndex(({ move }) => move.piece === 'city');
  const scenario = withOverlay({
    rules: [{ id: 'rural', text: 'No cities.', forbid: 'build', if: "piece == 'city'" }],
  });
  const table = tableOf(['planner', 'planner', 'planner'], { scenario, moves });
  expect(table.news()).toMatchObject({ at: index, stop: { index, of: moves.length, why: { rule: 'house/rural' } } });
  expect(table.toResume().moves).toEqual(moves);
  table.playBot();
  expect(table.news().stop).toBeUndefined();
  expect(table.toResume().moves).toHaveLength(index + 1);
});

test('a change by hand that cannot be made stops a replay, and is not taken for a refused move', () => {
  const moves = [{ change: { type: 'improvement', seat: 0, track: 'trade', level: 1 } }];
  const { stop } = tableOf(['person', 'planner', 'planner'], { position: {}, moves }).news();
  expect(stop).toEqual({ index: 0, of: 1, turn: 1, step: moves[0] });
});
