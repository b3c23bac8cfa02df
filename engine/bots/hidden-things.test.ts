import { describe, expect, it } from 'vitest';
import { Random } from '../board/random.ts';
import { GOOD_COUNT } from '../core/ids.ts';
import { snapshotOf } from '../game/snapshot.ts';
import { scrambled } from '../game/testing/scramble.ts';
import { compile, deal } from '../index.ts';
import { bundled } from '../testing/scenarios.ts';
import { createBot } from './bots.ts';

const KNIGHTLY = ['cities-and-knights'];
const MOST_TURNS = 120;

const plannerFor = (seat) => createBot('planner', seat);
const stateOf = (table) => JSON.stringify([snapshotOf(table), table.applied]);

/** The bot, failing if its thinking leaves a trace on the table. */
const watched = (bot) => ({
  ...bot,
  choose(table, seat, moves) {
    const before = stateOf(table);
    const move = bot.choose(table, seat, moves);
    expect(stateOf(table)).toBe(before);
    return move;
  },
});

/**
 * Plays a game in which each seat's bot has a twin that is only ever shown games with all hidden things changed, so
 * that what a bot remembers is tested too. Gives the first two moves that differ, or else how many were compared.
 */
function compareTwins(id, setup, botFor = plannerFor) {
  const ruleset = compile(bundled(id), { players: 4, ...setup });
  const game = deal(ruleset, 'twins');
  const random = new Random().seed(id, 'test');
  const seats = [...Array(ruleset.players).keys()];
  const [bots, twins] = [seats.map(botFor).map(watched), seats.map(botFor)];
  let compared = 0;
  for (; !game.over && game.inspect(({ turnNumber }) => turnNumber) <= MOST_TURNS; compared++) {
    const seat = game.decider;
    const other = scrambled(game, seat, random);
    game.playBot(bots[seat]);
    other.playBot(twins[seat]);
    const [move, twinMove] = [game, other].map((each) => JSON.stringify(each.record().moves.at(-1)));
    if (move !== twinMove) return { differ: [move, twinMove] };
  }
  return { compared };
}

describe('when only hidden things differ', () => {
  it.each([
    ['base', {}],
    ['base', { players: 5 }],
    ['base', { with: KNIGHTLY }],
    ['fog-islands', {}],
    ['treasure-islands', {}],
    ['into-the-unknown', {}],
    ['greater-catan', {}],
    ['desert-dragons', {}],
    ['great-canal', {}],
    ['enchanted-land', {}],
  ])('the planner makes the same moves in %s %j, and changes nothing by thinking', (id, setup) => {
    const { differ, compared } = compareTwins(id, setup);
    expect(differ).toBeUndefined();
    expect(compared).toBeGreaterThan(200);
  });

  const rival = (table, seat) => table.seatAfter(seat);
  const faceDown = (table) => table.hidden.findIndex(Boolean);

  it.each([
    ['a hand', 'base', {}, (table, seat) => table.hands[rival(table, seat) * GOOD_COUNT]],
    ['held cards', 'base', {}, (table, seat) => table.cards[rival(table, seat) * table.rules.sizes.cardKinds]],
    ['the deck', 'base', {}, (table) => table.deck[table.deckSize - 1]],
    ['the dice', 'base', {}, (table) => table.diceStream[0]],
    ['a progress deck', 'base', { with: KNIGHTLY }, (table) => table.progressDecks[0]],
    ['a face-down hex', 'into-the-unknown', {}, (table) => table.terrain[faceDown(table)]],
    ['a face-down token', 'enchanted-land', {}, (table) => table.tokenFace[0]],
    ['a pile of numbers', 'greater-catan', {}, (table) => table.numberPiles.find(Boolean)],
  ])('a bot that peeks at %s is caught', (_, id, setup, peek) => {
    const cheatFor = (seat) => {
      const bot = plannerFor(seat);
      return {
        choose: (table, _seat, moves) => (peek(table, seat) & 1 ? moves.items[0] : bot.choose(table, seat, moves)),
      };
    };
    expect(compareTwins(id, setup, cheatFor).differ).toHaveLength(2);
  });
});
