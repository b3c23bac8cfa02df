import { describe, expect, test } from 'vitest';
import { replay } from '../game/record.ts';
import { checkScenario } from '../setup/check-scenario.ts';
import { dealt, position, RICH } from '../testing/match.ts';
import {
  act,
  buyCard,
  endTurn,
  moveShip,
  offer,
  pick,
  playCard,
  road,
  roll,
  settlement,
  ship,
} from '../testing/moves.ts';
import { AT, after, gameWith, mark, SIDE, scenarioWith, traceOf } from './testing/probe.ts';

const SEATS = [{ settlements: [AT.SE], roads: [SIDE.E], ships: [SIDE.SE], hand: RICH, cards: ['roadBuilding'] }];
const on = (when, effects, id = when) => ({ id, when, do: effects });
const REVEAL = { reveal: "hex('2,0')" };

describe('order', () => {
  test("an event's rules run in file order, waits included, before the next effect", () => {
    const rules = [on('revealed', [mark(2), { pick: 1 }, mark(3)]), on('revealed', [mark(4)], 'second')];
    const match = after([mark(1), REVEAL, mark(5)], [], {}, rules);
    expect(traceOf(match)).toBe(12);
    expect(traceOf(match.play(pick({ ore: 1 })))).toBe(12345);
  });

  test("a rule's condition sees what the rules before it have done", () => {
    const second = { ...on('cardBought', [mark(2)], 'second'), if: "game.counter('trace') == 1" };
    expect(traceOf(gameWith([on('cardBought', [mark(1)]), second], SEATS).play(buyCard()))).toBe(12);
  });

  test('later waits for the outermost event, keeps its order, and remembers its values', () => {
    const rules = [
      on('cardBought', [{ forEach: '[4, 5]', as: 'n', do: [{ later: [mark('n')] }] }, REVEAL, mark(2)]),
      on('revealed', [{ later: [mark(6)] }, mark(1)]),
      on('cardBought', [mark(3)], 'last'),
    ];
    expect(traceOf(gameWith(rules, SEATS).play(buyCard()))).toBe(123456);
  });

  test('later does not wait for an event that has yet to begin', () => {
    const rules = [on('built', [{ later: [mark(1)] }]), on('cardPlayed', [mark(2)])];
    const match = gameWith(rules, SEATS).play(playCard('roadBuilding'), road(SIDE.NE));
    expect(traceOf(match)).toBe(1);
    expect(traceOf(match.play(road(SIDE.NW)))).toBe(112);
  });

  test('forEach fixes its list first', () => {
    const loop = { forEach: "hex('0,0').tokens('flag')", as: 'it', do: [{ place: 'flag', on: "hex('0,0')" }, mark(1)] };
    expect(traceOf(after([loop], [], { tokens: { '0,0': ['flag'] } }))).toBe(1);
  });

  test('a placement is told, then both its ends, then the hexes that it turns up, then what was put off', () => {
    const rules = [on('revealed', [mark(3)]), on('reached', [mark(2)]), on('built', [{ later: [mark(4)] }, mark(1)])];
    const match = gameWith(rules, [{ roads: ['1,-1,SE'], hand: RICH }]);
    expect(traceOf(match.play(road('1,0,NE')))).toBe(12234);
  });

  test('a player wins with a free road still owed', () => {
    const rules = [{ id: 'roads', adjust: 'points', to: 'value + seat.roads.length' }];
    const match = gameWith(rules, SEATS, { options: { victoryPoints: 3 } });
    expect(match.play(playCard('roadBuilding'), road(SIDE.NE)).winner).toBe(0);
  });

  test('a quantity passes through its rules in file order', () => {
    const [double, plusOne] = [
      { id: 'double', adjust: 'points', to: 'value * 2' },
      { id: 'plus', adjust: 'points', to: 'value + 1' },
    ];
    expect(
      [
        [double, plusOne],
        [plusOne, double],
      ].map((rules) => gameWith(rules, SEATS).each('points')[0]),
    ).toEqual([3, 4]);
  });

  test('a moved token changes routes and awards before the next effect', () => {
    const rules = [{ id: 'closed', adjust: 'routeCounts', if: "edge.has('flag')", to: false }];
    const effects = [
      mark('seat.points'),
      { place: 'flag', on: `edge('${SIDE.E}')` },
      mark('seat.routeLength'),
      mark('seat.points'),
    ];
    expect(traceOf(after(effects, SEATS, { options: { 'longestRoute.minimum': 2 } }, rules))).toBe(311);
  });

  test('nobody is waited for while a rule runs', () => {
    expect(traceOf(after([mark('(game.decider == null ? 1 : 2)')]))).toBe(1);
  });
});

describe('every placement passes forbid', () => {
  const SOURCES = {
    purchase: (scenario) => position(scenario, SEATS).refusal(ship('0,1,NE')),
    card: (scenario) => position(scenario, SEATS).play(playCard('roadBuilding')).refusal(ship('0,1,NE')),
    rule: (scenario) => position(scenario, SEATS).play(act('free')).refusal(ship('0,1,NE')),
    move: (scenario) => position(scenario, SEATS).refusal(moveShip(SIDE.SE, '0,1,NE')),
    founding: (scenario) => dealt(scenario).play(settlement(AT.SE)).refusal(ship('0,1,NE')),
  };

  test.each(Object.keys(SOURCES))('via names the source: %s', (source) => {
    const scenario = scenarioWith([
      { id: 'no', forbid: 'build', if: `edge == '0,1,NE' && via == '${source}'` },
      { id: 'free', action: 'Free', do: [{ build: ['ship'] }] },
    ]);
    for (const [each, refusal] of Object.entries(SOURCES))
      expect(refusal(scenario)).toBe(each === source ? 'house/no' : null);
  });

  test('a moved ship is judged as lifted', () => {
    const rule = { id: 'lone', forbid: 'build', if: `seat.ships.length > 0 || edge('${SIDE.SE}').owner != null` };
    const match = gameWith([rule], SEATS);
    expect([match.refusal(ship('0,1,NE')), match.refusal(moveShip(SIDE.SE, '0,1,NE'))]).toEqual(['house/lone', null]);
  });
});

describe('hidden values', () => {
  const SECRET = "hex('2,0').terrain == 'mountains' || seat(1).hand('ore') > 0";
  const seats = [...SEATS, { hand: { ore: 1 } }];

  test('an effect knows them, but forbid, an action, the candidates of a choice and hints do not', () => {
    expect(traceOf(after([{ if: SECRET, do: [mark(1)] }], seats))).toBe(1);
    expect(traceOf(after([{ choose: '[1]', as: 'n', where: SECRET, do: [mark(1)], else: [mark(2)] }], seats))).toBe(2);
    const rules = [
      { id: 'no', forbid: 'buyCard', if: SECRET },
      { id: 'do', action: 'Do', if: SECRET, do: [] },
    ];
    const match = position(scenarioWith(rules, { overlay: { hints: [{ if: SECRET, worth: 1 }] } }), seats);
    expect([match.refusal(buyCard()), match.refusal(act('do'))]).toEqual([null, 'house/do']);
    const { hints } = match.game.ruleset.overlays;
    expect(match.game.inspect((table) => [hints.standing(table, 0), hints.standing(table, 1)])).toEqual([0, 1]);
  });
});

describe('a rule that cannot be worked out stops the game at once, and is named', () => {
  const fault = (rule, cause) => ({ kind: 'ruleError', rule, cause });
  const NESTED = 'corners.sum(a => corners.sum(b => corners.sum(c => corners.sum(d => corners.sum(e => 0)))))';

  test.each([
    ['division', mark('1 / seat.army')],
    ['division', mark('1 % seat.army')],
    ['overflow', mark('100000 * 100000')],
    ['overflow', { repeat: 2, do: [{ add: 1_000_000_000, to: 'toll', of: 'edges.first' }] }],
    ['overflow', mark('[1, 2].sum(n => 1000000000)')],
    ['steps', { repeat: 1_000_000_000, do: [] }],
    ['steps', mark(NESTED)],
  ])('%s: %j', (cause, effect) => {
    const match = after([effect, { give: { ore: 1 } }]);
    expect([match.game.outcome, match.each('handSize')[0]]).toEqual([fault('house/do', cause), 0]);
    expect([match.game.legalMoves(), match.refusal(endTurn)]).toEqual([[], 'gameOver']);
  });

  test.each([
    ['at once', [{ keep: 'token' }]],
    ['later', [{ later: [{ keep: 'token' }] }]],
  ])('a rule that sets itself off %s', (_when, effects) => {
    const match = after([{ keep: "tokens('flag').first" }], [], {}, [on('tokenKept', effects, 'again')]);
    expect(match.game.outcome).toEqual(fault('house/again', 'steps'));
    expect(match.log.length).toBeLessThan(200);
  });

  test('a loop pays for each token that it acts on', () => {
    const tokens = { heap: { faces: { plain: { count: 10_000 } } } };
    const effects = [
      { let: 'all', be: "tokens('heap')" },
      { repeat: 10_000, do: [{ show: 'all' }] },
    ];
    const match = position(scenarioWith([{ id: 'do', action: 'Do', do: effects }], { overlay: { tokens } }), []);
    expect(match.play(act('do')).game.outcome).toEqual(fault('house/do', 'steps'));
  });

  test('a turn has 1,000 moves', () => {
    const match = gameWith([{ id: 'idle', action: 'Idle', do: [] }], [], { phase: 'roll' });
    const idle = (times) => match.play(...new Array(times).fill(act('idle')));
    match.play(roll(2));
    idle(998).play(endTurn, roll(2));
    expect(idle(999).game.over).toBe(false);
    expect(idle(1).game.outcome).toEqual(fault('house/idle', 'steps'));
  });

  test('listing moves stops the game, but asking about one or looking does not', () => {
    const rules = [
      { id: 'no', forbid: 'buyCard', if: '1 / seat.army > 0' },
      { id: 'odd', adjust: 'points', to: NESTED },
    ];
    const match = gameWith(rules, SEATS);
    expect(match.game.whyRefused(buyCard())).toMatchObject({ reason: 'ruleError', rule: 'house/no' });
    expect([match.each('points'), match.game.over]).toEqual([[1, 0, 0], false]);
    expect([match.game.legalMoves(), match.game.outcome]).toEqual([[], fault('house/no', 'division')]);
  });

  test('the record of a game that was stopped while a move was judged replays to the same end', () => {
    const { game } = gameWith([{ id: 'no', forbid: 'offerTrade', if: '1 / seat.army > 0' }], SEATS).play(
      offer({ ore: 1 }, { wool: 1 }),
    );
    expect([game.outcome, replay(game.record()).outcome]).toEqual(new Array(2).fill(fault('house/no', 'division')));
  });

  test('at set-up it is a problem of the file, at that rule', () => {
    const scenario = scenarioWith([on('rolled', []), on('setUp', [mark('1 / roll')])], {
      settings: { founding: { rounds: [] } },
    });
    const { problems } = checkScenario(JSON.stringify(scenario));
    expect(problems).toMatchObject([
      { severity: 'error', message: expect.stringContaining('"house/setUp" stopped the game: it divided by zero') },
    ]);
    expect(String(problems[0].path)).toMatch(/overlays.0.rules.1/);
  });
});
