import { describe, expect, it } from 'vitest';
import { PROGRESS_DECKS } from '../../scenario-schema/format/names.ts';
import { Random } from '../board/random.ts';
import { listMoves } from '../core/flow.ts';
import { IntList } from '../core/moves.ts';
import { Table } from '../core/table.ts';
import { deal } from '../game/game.ts';
import { scrambled } from '../game/testing/scramble.ts';
import { viewOf } from '../game/view.ts';
import { playGames, reportOf } from '../playtest/playtest.ts';
import { compile } from '../setup/compile.ts';
import { seeds, tally } from '../testing/counts.ts';
import { BEFORE_ROLL, idle, onBareLand, realm } from '../testing/knightly.ts';
import { position } from '../testing/match.ts';
import { choose, dice, exchange, playCard } from '../testing/moves.ts';
import { LINE, Z } from '../testing/places.ts';
import { bundled, houseRules } from '../testing/scenarios.ts';
import { chooseMove } from './bot.ts';
import { createBot } from './bots.ts';
import { glance, imagine } from './imagine.ts';

const KNIGHTLY = ['cities-and-knights'];

function playtest(scenario, players, bots, games, maxTurns, expansions = []) {
  const ruleset = compile(scenario, { players, with: expansions });
  return reportOf(ruleset, playGames(ruleset, { bots, seed: 'bots', maxTurns }, 0, games));
}

/** Calls `visit` with the table and its decider before every move of one planner game. */
function eachDecision(id, visit, expansions = []) {
  const ruleset = compile(bundled(id), { players: 4, with: expansions });
  const game = deal(ruleset, 'watched');
  const bots = [0, 1, 2, 3].map((seat) => createBot('planner', seat));
  while (!game.over) {
    game.inspect((table) => visit(table, game.decider));
    game.playBot(bots[game.decider]);
  }
}

function imagined(table, seat, seed) {
  const copy = new Table(table.rules);
  imagine(table, seat, new Random().seed(seed, 'test'), copy);
  return copy;
}

describe('the random bot', () => {
  it('takes 290 to 360 turns a game with four seats on the base island, as in other engines', () => {
    const { meanTurns, finished } = playtest(bundled('base'), 4, ['random'], 500, 1000);
    expect(finished).toBeGreaterThan(490);
    expect(meanTurns).toBeGreaterThanOrEqual(290);
    expect(meanTurns).toBeLessThanOrEqual(360);
  });

  it('picks each legal move equally often', () => {
    const moves = new IntList();
    const bot = createBot('random', 1);
    const counts = new Map();
    deal(compile(bundled('base'), { players: 4 }), 0).inspect((table) => {
      listMoves(table, 0, moves);
      for (let draw = 0; draw < 54_000; draw++) {
        const move = bot.choose(table, 0, moves);
        counts.set(move, (counts.get(move) ?? 0) + 1);
      }
    });
    expect(counts.size).toBe(54);
    // Five standard deviations round the 1,000 that are expected.
    expect(Math.min(...counts.values())).toBeGreaterThan(840);
    expect(Math.max(...counts.values())).toBeLessThan(1160);
  });
});

describe('an imagined game', () => {
  it('looks the same to its seat, and differs in what is hidden', () => {
    let differing = 0;
    eachDecision('treasure-islands', (table, seat) => {
      const copy = imagined(table, seat, table.turnNumber);
      expect(viewOf(copy, seat)).toEqual(viewOf(table, seat));
      if (JSON.stringify(viewOf(copy, 'all')) !== JSON.stringify(viewOf(table, 'all'))) differing += 1;
    });
    expect(differing).toBeGreaterThan(100);
  });

  it.each([
    ['into-the-unknown', KNIGHTLY],
    ['base', []],
  ])('is, at a glance, the same whatever is hidden in %s', (id, expansions) => {
    const game = deal(compile(bundled(id), { players: 4, with: expansions }), 'glance');
    const bots = [0, 1, 2, 3].map((seat) => createBot('planner', seat));
    const random = new Random().seed(id, 'test');
    const glanced = (each, seat) =>
      each.inspect((table) => {
        const copy = new Table(table.rules);
        glance(table, seat, new Random().seed(0, 'test'), copy);
        return copy.cells.join();
      });
    for (let moves = 0; !game.over && moves < 400; moves++) {
      const seat = game.decider;
      if (moves % 20 === 0) expect(glanced(scrambled(game, seat, random), seat)).toBe(glanced(game, seat));
      game.playBot(bots[seat]);
    }
  });
});

describe('the planner', () => {
  it.each([0, 1, 2, 3])('wins 99% against three random bots from seat %i', (seat) => {
    const bots = ['random', 'random', 'random', 'random'].with(seat, 'planner');
    expect(playtest(bundled('base'), 4, bots, 200, 400).wins[seat]).toBeGreaterThanOrEqual(198);
  });

  it('finishes the base island with four seats in 80 turns, and favors none of them', () => {
    const { finished, meanTurns, wins } = playtest(bundled('base'), 4, ['planner'], 400, 400);
    expect(finished).toBe(400);
    expect(meanTurns).toBeLessThanOrEqual(80);
    // A quarter of the games, give or take three and a half standard deviations of 8.7.
    for (const count of wins) expect(Math.abs(count - 100)).toBeLessThanOrEqual(30);
  });

  it.each([3, 4])('sails, finds treasure and finishes on the Treasure Islands with %i seats', (players) => {
    const { finished, rules } = playtest(bundled('treasure-islands'), players, ['planner'], 60, 400);
    expect(finished).toBeGreaterThanOrEqual(57);
    expect(rules['treasures/find']).toBeGreaterThanOrEqual(players === 4 ? 57 : 48);
    expect(rules['island-points/island']).toBeGreaterThanOrEqual(48);
  });

  it.each([
    ['into-the-unknown', 0.95, { 'kept-chests/keep': 0.6 }],
    ['greater-catan', 0.95, { 'depletion/deplete': 0.8 }],
    ['desert-dragons', 0.9, { 'spreading-dragons/spread': 0.9, 'spreading-dragons/banish': 0.6 }],
    ['enchanted-land', 0.95, { 'dragon-hunt/land': 0.9, 'dragon-hunt/fight': 0.85 }],
  ])('finishes %s, and plays what it is about', (id, finishing, shares) => {
    const games = 20;
    const [three, four] = [3, 4].map((players) => playtest(bundled(id), players, ['planner'], games, 400));
    expect(Math.min(three.finished, four.finished) / games).toBeGreaterThanOrEqual(finishing);
    for (const [rule, share] of Object.entries(shares))
      expect(four.rules[rule] / games, rule).toBeGreaterThanOrEqual(share);
  });

  it('finishes the Great Canal, digs, gathers gold and floods it', () => {
    // The flood comes in about half of all games, which 20 cannot tell from less than a third.
    const games = 60;
    const { finished, rules } = playtest(bundled('great-canal'), 4, ['planner'], games, 400);
    expect(finished / games).toBeGreaterThanOrEqual(0.95);
    for (const [rule, share] of Object.entries({ 'canal/dig': 0.95, 'canal/flood': 0.3, 'islets/gather': 0.4 }))
      expect(rules[rule] / games, rule).toBeGreaterThanOrEqual(share);
  });

  it('takes an action that pays, saves up for one that costs, and leaves a harmful one alone', () => {
    const overlay = houseRules(
      [
        { id: 'alms', action: 'Alms', perTurn: 1, do: [{ give: { wool: 1 } }] },
        { id: 'statue', action: 'Statue', cost: { ore: 2, wool: 1 }, do: [{ add: 1, to: 'statues', of: 'seat' }] },
        { id: 'fame', adjust: 'points', to: "value + seat.counter('statues')" },
        { id: 'fire', action: 'Fire', do: [{ reduce: 'seat.buildings.first' }] },
      ],
      { counters: { statues: { of: 'seat' } } },
    );
    const { rules, finished } = playtest({ ...bundled('base'), overlays: [overlay] }, 4, ['planner'], 10, 400);
    expect(finished).toBe(10);
    expect(rules).toMatchObject({ 'house/alms': 10, 'house/statue': 10, 'house/fire': 0 });
  });

  it('stops the game in the name of a hint that cannot be worked out', () => {
    const overlay = houseRules([], { hints: [{ corners: 'corners', worth: '1 / (players - 4)' }] });
    expect(playtest({ ...bundled('base'), overlays: [overlay] }, 4, ['planner'], 1, 400).errors).toEqual({
      'house/hints': 1,
    });
  });
});

describe('the planner with Cities & Knights', () => {
  const choiceIn = (game) => game.inspect((table) => chooseMove(table, game.decider, createBot('planner', 7)));

  /** Plays games on the base island, and gives all that was logged. */
  function logOfGames(count) {
    const ruleset = compile(bundled('base'), { players: 4, with: KNIGHTLY });
    return seeds(count).flatMap((seed) => {
      const game = deal(ruleset, seed);
      const bots = [0, 1, 2, 3].map((seat) => createBot('planner', `${seed}/${seat}`));
      const log = [];
      while (!game.over && game.inspect(({ turnNumber }) => turnNumber) <= 400) {
        log.push(...game.playBot(bots[game.decider]));
      }
      return log;
    });
  }

  it('imagines games that look the same to it', () => {
    const same = (table, seat) => expect(viewOf(imagined(table, seat, 0), seat)).toEqual(viewOf(table, seat));
    eachDecision('base', same, KNIGHTLY);
  });

  it.each(['spy', 'masterMerchant'])('does not imagine away what its %s is being shown', (card) => {
    const rivals = [
      { defenderPoints: 1, hand: { coin: 2 }, cards: ['crane', 'bishop'] },
      { hand: { wool: 9 }, cards: ['smith'] },
    ];
    const { game } = onBareLand([{ cards: [card] }, ...rivals]).play(playCard(card), choose(1));
    for (const seed of seeds(5))
      expect(game.inspect((table) => viewOf(imagined(table, 0, seed), 0))).toEqual(game.view(0));
  });

  it('does not peek at the resource that a Commercial Harbor offers', () => {
    const seats = [{ cards: ['commercialHarbor'], hand: { ore: 1, wool: 1 } }, { hand: { coin: 1, paper: 1 } }];
    const offered = (resource) => onBareLand(seats).play(playCard('commercialHarbor'), exchange(1, resource)).game;
    expect(choiceIn(offered('ore'))).toBe(choiceIn(offered('wool')));
  });

  it('wakes a knight when the barbarians are near', () => {
    const seat = { cities: [Z[5]], roads: [LINE[5]], knights: [idle(Z[6])], hand: { grain: 1 } };
    const { game } = position(realm({ '0,0': 'fields 8' }), [seat], { barbarians: { position: 6 } });
    expect(game.playBot(createBot('planner', 1))).toMatchObject([{ type: 'knightActivated' }]);
  });

  it('takes the card of its Aqueduct, whatever the bank lacks', () => {
    const seats = [
      { improvements: { science: 3 }, hand: { wool: 6 } },
      { hand: { lumber: 19, brick: 19, grain: 19, ore: 19 } },
    ];
    const { game } = onBareLand(seats, BEFORE_ROLL).play(dice(1, 1));
    expect(game.playBot(createBot('planner', 1))).toMatchObject([{ type: 'gained', cards: { wool: 1 } }]);
  });

  it('beats three random bots', () => {
    const { wins } = playtest(bundled('base'), 4, ['random', 'planner', 'random', 'random'], 20, 400, KNIGHTLY);
    expect(wins[1]).toBeGreaterThanOrEqual(18);
  });

  it('finishes, beats off most attacks, builds metropolises and plays its cards', () => {
    const games = 20;
    const log = logOfGames(games);
    const counts = tally(log.map(({ type }) => type));
    const repelled = log.filter(({ type, strength, defense }) => type === 'barbariansAttacked' && defense >= strength);
    const played = log.filter(({ type }) => type === 'cardPlayed' || type === 'cardShown');
    expect(counts.ended).toBe(games);
    expect(repelled.length).toBeGreaterThan(counts.barbariansAttacked / 2);
    expect(counts.metropolisBuilt).toBeGreaterThanOrEqual(games);
    expect(played.length).toBeGreaterThan(counts.cardDrawn / 2);
    // Intrigue needs a rival's knight on one's own road, which is too rare to wait for.
    const kinds = Object.values(PROGRESS_DECKS).flatMap(Object.keys);
    expect(new Set([...played.map(({ card }) => card), 'intrigue'])).toEqual(new Set(kinds));
  });

  it('plays Intrigue to win back Longest Road', () => {
    const seats = [{ settlements: [Z[0]], roads: LINE.slice(0, 6), cards: ['intrigue'] }, { knights: [idle(Z[3])] }];
    const { game } = onBareLand(seats);
    const bot = createBot('planner', 1);
    while (game.decider === 0) game.playBot(bot);
    expect(game.view(0).holders.longestRoute).toBe(0);
  });
});
