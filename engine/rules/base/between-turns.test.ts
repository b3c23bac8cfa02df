import { describe, expect, test } from 'vitest';
import { createBot, Game, replay } from '../../index.ts';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  accept,
  act,
  bankTrade,
  buyCard,
  city,
  endTurn,
  moveRobber,
  moveShip,
  offer,
  playCard,
  road,
  roll,
  settlement,
  ship,
} from '../../testing/moves.ts';
import { LINE, spur, Z } from '../../testing/places.ts';
import { bundled, houseRules, island, ocean } from '../../testing/scenarios.ts';

const EIGHT_POINTS = ['-1,-2,N', '0,-2,N', '1,-2,N', '2,-2,N'];
const PAIRED = { betweenTurns: 'pairedPlayers' };
const home = { settlements: [Z[0]], roads: LINE.slice(0, 2), hand: RICH };
const board = island();
const sea = ocean({ '-3,0': 'desert' });
const fleet = { settlements: [Z[0]], ships: LINE.slice(0, 2), hand: RICH };

const alms = houseRules([
  { id: 'beg', action: 'Beg', perTurn: 1, do: [{ give: { wool: 1 } }] },
  { id: 'wage', when: 'turnStarted', do: [{ give: { brick: 1 } }] },
  { id: 'tip', when: 'turnEnded', do: [{ give: { grain: 1 } }] },
]);
const withAlms = island({}, { overlays: [alms] });

/** Who is asked what, from the end of a turn to the next roll. */
function afterTurn(players, turn, options, scenario = board) {
  const match = position(scenario, [], { players, turn, options });
  const asked = [];
  do asked.push(`${match.play(endTurn).game.decider} ${match.decision.kind}`);
  while (match.decision.kind !== 'roll');
  return asked;
}

describe('what follows a turn', () => {
  test.each([2, 3, 4])('with %i players is the next turn, whichever phase is named', (players) => {
    expect([afterTurn(players, 0), afterTurn(players, 0, PAIRED)]).toEqual([['1 roll'], ['1 roll']]);
  });

  test.each([5, 6, 7, 8])('with %i players is a special building phase for each of the others', (players) => {
    expect(afterTurn(players, 0)).toHaveLength(players);
  });

  test('may be nothing at a large table, or a phase at a small one, as the file says', () => {
    expect(afterTurn(6, 0, {}, island({}, { settings: { betweenTurns: 'none' } }))).toEqual(['1 roll']);
    expect(afterTurn(2, 0, {}, island({}, { settings: { betweenTurnsFrom: 2 } }))).toEqual([
      '1 specialBuilding',
      '1 roll',
    ]);
  });

  test.each(['specialBuilding', 'pairedPlayers'])(
    'as %s is not a turn, to the count or to an overlay',
    (betweenTurns) => {
      const match = position(withAlms, [], { players: 5, options: { betweenTurns } }).play(endTurn);
      const seat = match.game.decider;
      expect(match.view).toMatchObject({ turn: seat, turnNumber: 1, phase: betweenTurns });
      expect(match.log.at(-1)).toEqual({ type: 'phaseStarted', seat, phase: betweenTurns });
      expect([match.passTo(1).view.turnNumber, match.view.phase]).toEqual([2, undefined]);
      expect(match.each('hand')).toEqual([{ grain: 1 }, { brick: 1 }, {}, {}, {}]);
    },
  );

  test.each(['specialBuilding', 'pairedPlayers'])('as %s is saved, and replayed to the same winner', (betweenTurns) => {
    const { game } = dealt(bundled('base'), { players: 5, options: { betweenTurns, victoryPoints: 5 } });
    const bot = createBot('random', 1);
    while (game.view('public').phase === undefined) game.playBot(bot);
    const twin = Game.restore(game.ruleset, JSON.parse(JSON.stringify(game.save())));
    while (!twin.over) twin.playBot(bot);
    expect(twin.outcome.kind).toBe('finished');
    expect(replay(twin.record()).view('all')).toEqual(twin.view('all'));
  });
});

describe('the special building phase', () => {
  /** Seat 0 has just ended the first turn of the game, and seat 1 may build. */
  const builder = (pieces, scenario = board) => position(scenario, [{}, pieces], { players: 5 }).play(endTurn);

  test('goes clockwise from the next player, empty hands included, and then that player rolls', () => {
    expect(afterTurn(5, 2)).toEqual([...[3, 4, 0, 1].map((seat) => `${seat} specialBuilding`), '3 roll']);
  });

  test('lets a player who has had no turn yet build and buy, as much as their hand pays for', () => {
    const match = builder(home).play(road(LINE[2]), settlement(Z[2]), city(Z[2]), buyCard(), buyCard());
    expect(match.each('hand')[1]).toEqual({ lumber: 4, brick: 4, wool: 3, grain: 1, ore: 1 });
    expect(match.refusal(city(Z[0]))).toBe('cannotPay');
    expect(match.play(endTurn).refusal(road(LINE[3]), 1)).toBe('notYourDecision');
  });

  test('allows no trade, card, roll or action of an overlay', () => {
    const match = builder({ ...home, cards: ['knight'] }, withAlms);
    const moves = [
      bankTrade({ ore: 4 }, { wool: 1 }),
      offer({ ore: 1 }, { grain: 1 }),
      playCard('knight'),
      roll(5),
      act('beg'),
    ];
    expect(moves.map((move) => match.refusal(move))).toEqual(new Array(5).fill('onlyBuilding'));
    expect(match.refusal(offer({ grain: 1 }, { ore: 1 }), 0)).toBe('onlyBuilding');
    expect(new Set(match.game.legalMoves().map(({ type }) => type))).toEqual(new Set(['build', 'buyCard', 'endTurn']));
  });

  test('sells a card that may be played on the very next turn', () => {
    expect(builder(home).play(buyCard('knight')).passTo(1).refusal(playCard('knight'))).toBeNull();
  });

  test("moves Longest Road, but the win waits for the builder's own turn", () => {
    const seats = [{}, {}, { cities: EIGHT_POINTS, roads: LINE.slice(0, 4), hand: RICH }];
    const match = position(board, seats, { players: 5 }).play(endTurn, endTurn, road(LINE[4]));
    expect([match.each('points')[2], match.game.over]).toEqual([10, false]);
    match.passTo(1).play(roll(2), endTurn, endTurn, endTurn, endTurn);
    expect([match.game.decider, match.game.over]).toEqual([0, false]);
    expect(match.play(endTurn).winner).toBe(2);
  });

  test('builds ships but moves none; a new one may move on the next turn', () => {
    const match = builder(fleet, sea);
    expect(match.refusal(moveShip(LINE[1], spur(Z[1])))).toBe('onlyBuilding');
    expect(
      match
        .play(ship(LINE[2]))
        .passTo(1)
        .play(roll(2))
        .refusal(moveShip(LINE[2], spur(Z[2]))),
    ).toBeNull();
  });

  test("keeps the order of play when an overlay's reward asks a builder to choose", () => {
    const reward = houseRules([
      {
        id: 'port',
        when: 'built',
        do: [
          {
            choose: 'seat.settlements.flatMap(c => c.edges)',
            as: 'side',
            do: [{ grantHarbor: "'generic'", on: 'side' }],
          },
        ],
      },
    ]);
    const match = position(ocean({ '-3,0': 'desert' }, { overlays: [reward] }), [{}, {}, fleet], { players: 5 });
    match.play(endTurn, endTurn, ship(LINE[2]), { type: 'choose', choice: spur(Z[0]) });
    expect(match.view).toMatchObject({
      board: { harbors: { [spur(Z[0])]: 'generic' } },
      decision: { kind: 'specialBuilding', seats: [2] },
    });
    expect(match.play(endTurn, endTurn, endTurn).decision).toEqual({ kind: 'roll', seats: [1] });
  });
});

describe('the paired player', () => {
  /** Seat 0 has rolled; seat 3 is paired with it. */
  const pair = (first, second, scenario = board, more = {}) =>
    position(scenario, [first, {}, {}, second], { players: 5, options: PAIRED, ...more });

  test.each([
    [5, 0, 3, 1],
    [5, 1, 4, 2],
    [5, 2, 0, 3],
    [5, 4, 2, 0],
    [6, 0, 3, 1],
    [6, 5, 2, 0],
    [8, 6, 1, 7],
  ])(
    'of %i, after seat %i, is seat %i; nobody else builds, and seat %i rolls next',
    (players, roller, paired, next) => {
      expect(afterTurn(players, roller, PAIRED)).toEqual([`${paired} pairedPlayers`, `${next} roll`]);
    },
  );

  test('is never the roller, even at a table of three', () => {
    expect(afterTurn(3, 0, { ...PAIRED, betweenTurnsFrom: 3 })).toEqual(['2 pairedPlayers', '1 roll']);
  });

  test("waits for the roller's whole turn, which has its trades between players", () => {
    const match = pair({ hand: { ore: 1 } }, home);
    expect(match.refusal(road(LINE[2]), 3)).toBe('notYourDecision');
    expect(match.play(offer({ ore: 1 }, { wool: 1 }, 3), accept).each('hand')[0]).toEqual({ wool: 1 });
  });

  test('does not roll, and trades with the bank and at harbors, but not with players', () => {
    const match = pair({ hand: { ore: 1 } }, home, board, { harbors: { [LINE[0]]: 'wool' } }).play(endTurn);
    match.play(bankTrade({ ore: 4 }, { grain: 1 }), bankTrade({ wool: 2 }, { grain: 1 }));
    expect(match.each('hand')[3]).toEqual({ ...RICH, ore: 2, wool: 4, grain: 8 });
    expect(match.refusal(roll(5))).toBe('alreadyRolled');
    expect([match.refusal(offer({ wool: 1 }, { ore: 1 })), match.refusal(offer({ ore: 1 }, { wool: 1 }), 0)]).toEqual([
      'onlyBankTrades',
      'onlyBankTrades',
    ]);
  });

  test('builds, buys and plays one card, even if the roller played one', () => {
    const match = pair({ cards: ['knight'] }, { ...home, cards: ['knight', 'monopoly'] });
    match.play(
      playCard('knight'),
      moveRobber('0,0'),
      endTurn,
      settlement(Z[2]),
      buyCard('knight'),
      playCard('knight'),
      moveRobber('1,0'),
    );
    expect(match.decision).toEqual({ kind: 'pairedPlayers', seats: [3] });
    expect(match.refusal(playCard('monopoly'))).toBe('oneCardPerTurn');
  });

  test('plays a card the next time its buyer acts, in either role', () => {
    const match = pair({ hand: RICH }, { hand: RICH }).play(buyCard('monopoly'), endTurn, buyCard('knight'));
    expect(match.refusal(playCard('knight'))).toBe('cardTooNew');
    expect(match.passTo(2).play(roll(2), endTurn).refusal(playCard('monopoly'), 0)).toBeNull();
    expect(match.passTo(3).refusal(playCard('knight'))).toBeNull();
  });

  test('may win in their own part, unless the roller has won first', () => {
    const nearly = { ...home, cities: EIGHT_POINTS };
    const tenth = settlement(Z[2]);
    expect(pair({}, nearly).play(endTurn, tenth).winner).toBe(3);
    const ten = { cities: ['-2,3,S', '-1,3,S', '0,3,S'], cards: new Array(4).fill('victoryPoint') };
    expect(pair({}, ten).play(endTurn).winner).toBe(3);
    expect(pair(nearly, ten).play(tenth).winner).toBe(0);
  });

  test('builds ships and moves one, even if the roller moved one', () => {
    const match = pair({ ships: [LINE[7], LINE[8]] }, fleet, sea).play(moveShip(LINE[8], LINE[6]), endTurn);
    match.play(ship(spur(Z[1])));
    expect(match.refusal(moveShip(spur(Z[1]), LINE[2]))).toBe('shipTooNew');
    expect(match.play(moveShip(LINE[1], spur(Z[0]))).refusal(moveShip(spur(Z[0]), LINE[1]))).toBe('oneShipPerTurn');
    expect(match.each('stock').map((stock) => stock.ship)).toEqual([13, 15, 15, 12, 15]);
  });

  test("takes an overlay's actions, as often as a turn allows", () => {
    const match = pair({}, {}, withAlms).play(act('beg'), endTurn, act('beg'));
    expect([match.each('hand')[3], match.refusal(act('beg'))]).toEqual([{ wool: 1 }, 'house/beg']);
  });
});
