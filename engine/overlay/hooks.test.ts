import { describe, expect, test } from 'vitest';
import { dealt, position, RICH } from '../testing/match.ts';
import {
  act,
  bankTrade,
  buyCard,
  city,
  endTurn,
  movePirate,
  moveRobber,
  moveShip,
  offer,
  playCard,
  road,
  roll,
  ship,
  steal,
} from '../testing/moves.ts';
import { AT, after, ask, gameWith, mark, SIDE, scenarioWith, traceOf } from './testing/probe.ts';

const CARDS = ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly'];
const SEATS = [
  { settlements: [AT.SE], roads: [SIDE.E], ships: [SIDE.SE], hand: RICH, cards: CARDS },
  { cities: [AT.NW], hand: { ore: 1 } },
];
const BEFORE_ROLL = { phase: 'roll' };
const playFirstMoves = (match, count) => {
  for (let move = 0; move < count; move++) match.play(match.game.legalMoves()[0]);
  return match;
};

describe('events', () => {
  test.each([
    ['built', `piece == 'road' && edge == '${SIDE.NE}' && corner == null && via == 'purchase'`, [road(SIDE.NE)]],
    ['built', `piece == 'city' && corner == '${AT.SE}' && edge == null`, [city(AT.SE)]],
    ['reached', `corner == '${AT.N}' && edge == '${SIDE.NE}'`, [road(SIDE.NE)]],
    ['revealed', "hex == '2,0' && !hex.faceDown", [road('1,-1,SE'), road('1,0,NE')]],
    ['cardBought', 'seat.cardCount == 5', [buyCard()]],
    ['cardPlayed', "card == 'knight' && game.robber == '1,0'", [playCard('knight'), moveRobber('1,0')]],
    [
      'robberMoved',
      "hex == '0,0' && via == 'card' && seat(1).handSize == 0",
      [playCard('knight'), moveRobber('0,0'), steal(1)],
    ],
    ['pirateMoved', "hex == '0,1'", [playCard('knight'), movePirate('0,1')]],
    ['turnEnded', 'game.current == seat', [endTurn]],
    ['moveEnded', 'seat.army == 1', [playCard('knight'), moveRobber('1,0')]],
  ])('%s is told once, when %s', (when, condition, moves) => {
    const match = gameWith([{ id: 'hear', when, if: `seat.index == 0 && ${condition}`, do: [mark(1)] }], SEATS);
    expect(traceOf(match.play(...moves.slice(0, -1)))).toBe(0);
    expect(traceOf(match.play(moves.at(-1)))).toBe(1);
  });

  const marking = (...events) => events.map((when, index) => ({ id: when, when, do: [mark(index + 1)] }));

  test('set-up comes before founding, and the end of founding before the first turn', () => {
    const rules = marking('setUp', 'foundingEnded', 'turnStarted');
    const match = dealt(scenarioWith(rules, { settings: { founding: { rounds: [{}] } } }));
    expect(traceOf(playFirstMoves(match, 5))).toBe(1);
    expect(traceOf(playFirstMoves(match, 1))).toBe(123);
  });

  test('a roll is told, then its production before and after the cards are paid; a 7 produces nothing', () => {
    const rules = ['rolled', 'producing', 'produced'].map((when, index) => ({
      id: when,
      when,
      do: [mark(index + 1), mark('seat(1).collected')],
    }));
    expect(traceOf(gameWith(rules, SEATS, BEFORE_ROLL).play(roll(8)))).toBe(102032);
    expect(traceOf(gameWith(rules, [], BEFORE_ROLL).play(roll(7), moveRobber('0,0')))).toBe(10);
  });

  test('what a rule produces with the roll falls under the same shortage rule', () => {
    const rules = [{ id: 'extra', when: 'producing', do: [{ produce: "hex('0,0')", for: 'seat(2)' }] }];
    const paid = (lumber) =>
      gameWith(rules, [{ hand: { lumber } }, { cities: [AT.NW] }], BEFORE_ROLL)
        .play(roll(8))
        .each('handSize');
    expect([paid(16), paid(17)]).toEqual([
      [16, 2, 1],
      [17, 0, 0],
    ]);
  });

  test('a signal passes along what it is given, and null for the rest', () => {
    const heard = "signal == 'ping' && seat.index == 2 && hex == '0,0' && corner == null && token == null";
    const effects = [{ signal: 'pong' }, { signal: 'ping', by: 'seat(2)', hex: "hex('0,0')" }, mark(2)];
    expect(traceOf(after(effects, [], {}, [{ id: 'hear', when: 'signaled', if: heard, do: [mark(1)] }]))).toBe(12);
  });

  test('keeping tokens is told for each, in order', () => {
    const rules = [{ id: 'hear', when: 'tokenKept', do: [mark('token.value')] }];
    const tokens = { '0,0': ['high', 'low'].map((face) => ({ kind: 'rune', face })) };
    expect(traceOf(after([{ keep: "hex('0,0').tokens('rune')" }], [], { tokens }, rules))).toBe(51);
  });
});

describe('forbid', () => {
  test.each([
    ['build', `edge == '${SIDE.NE}'`, [], road(SIDE.NE), road('1,-1,SE')],
    ['moveShip', `edge == '${SIDE.SE}'`, [], moveShip(SIDE.SE, '0,1,NE'), ship('0,1,NE')],
    ['moveRobber', "hex == '0,0' && via == 'card'", [playCard('knight')], moveRobber('0,0'), moveRobber('1,0')],
    ['movePirate', "hex == '0,1'", [playCard('knight')], movePirate('0,1'), moveRobber('1,0')],
    ['steal', 'victim.index == 1', [playCard('knight'), moveRobber('0,0')], steal(1), steal(2)],
    ['buyCard', 'true', [], buyCard(), city(AT.SE)],
    ['playCard', "card == 'knight'", [], playCard('knight'), playCard('monopoly')],
    [
      'bankTrade',
      "give == 'wool' && get == 'ore'",
      [],
      bankTrade({ wool: 4 }, { ore: 1 }),
      bankTrade({ ore: 2 }, { wool: 1 }),
    ],
    ['offerTrade', 'partner.index == 1', [], offer({ wool: 1 }, { ore: 1 }, 1), offer({ wool: 1 }, { ore: 1 }, 2)],
  ])('%s is refused where %s', (forbid, condition, lead, refused, allowed) => {
    const seats = [...SEATS, { settlements: [AT.SW], hand: { wool: 1 } }];
    const match = gameWith([{ id: 'no', forbid, if: `seat.index == 0 && ${condition}` }], seats).play(...lead);
    expect([match.refusal(refused), match.refusal(allowed)]).toEqual(['house/no', null]);
  });

  test("the reason is the rule's text, with its options filled in, in every language", () => {
    const rule = {
      id: 'no',
      forbid: 'buyCard',
      text: { en: 'Not before turn {first}.', es: 'No antes del turno {first}.' },
    };
    const scenario = scenarioWith([rule], { overlay: { options: { first: { type: 'number', default: 9 } } } });
    expect(position(scenario, SEATS).game.whyRefused(buyCard())).toEqual({
      reason: 'rule',
      rule: 'house/no',
      text: { en: 'Not before turn 9.', es: 'No antes del turno 9.' },
    });
  });
});

describe('quantities', () => {
  const adjusted = (adjust, condition, to, more) =>
    gameWith([{ id: 'change', adjust, if: condition, to }], SEATS, more);

  test('production is adjusted for each building', () => {
    const match = adjusted(
      'production',
      `piece == 'city' && corner == '${AT.NW}' && hex == '0,0'`,
      'value * 3',
      BEFORE_ROLL,
    );
    expect(ask(match.play(roll(8)), 'seats.map(s => s.collected)')).toEqual([1, 6, 0]);
  });

  test('a huge production empties the bank and no more', () => {
    const seats = [{ settlements: [AT.N, AT.SE, AT.SW] }];
    const match = gameWith([{ id: 'flood', adjust: 'production', to: 1_000_000_000 }], seats, BEFORE_ROLL);
    expect(match.play(roll(8)).each('handSize')).toEqual([19, 0, 0]);
  });

  test('points are adjusted for a building, or for a seat', () => {
    expect(adjusted('buildingPoints', "piece == 'city'", 'value + 1').each('points')).toEqual([1, 3, 0]);
    expect(adjusted('points', 'seat.index > 0', 'value - 1').each('points')).toEqual([1, 1, -1]);
  });

  test('the hand limit decides who discards', () => {
    expect(adjusted('handLimit', 'true', 30, BEFORE_ROLL).play(roll(7)).decision.kind).toBe('rob');
    expect(adjusted('handLimit', 'true', 29, BEFORE_ROLL).play(roll(7)).decision).toMatchObject({
      kind: 'discard',
      left: 15,
    });
  });

  test('a trade rate never falls below 1, and a cost never below 0', () => {
    const traded = adjusted('tradeRate', "resource == 'wool'", -3).play(bankTrade({ wool: 1 }, { ore: 1 }));
    expect(traded.each('hand')[0]).toMatchObject({ wool: 5, ore: 7 });
    const built = adjusted('cost', "item == 'road'", "resource == 'brick' ? -1 : value * 2").play(road(SIDE.NE));
    expect(built.each('hand')[0]).toEqual({ ...RICH, lumber: 4 });
  });

  test('a rate of hundreds is listed and played like any other', () => {
    const scenario = scenarioWith([{ id: 'dear', adjust: 'tradeRate', to: 600 }], { settings: { bank: { ore: 700 } } });
    expect(
      position(scenario, [{ hand: { ore: 601 } }])
        .play(bankTrade({ ore: 600 }, { wool: 1 }))
        .each('hand')[0],
    ).toEqual({ ore: 1, wool: 1 });
  });

  test('a piece that does not count still connects, and one that does not connect still counts', () => {
    const outcome = (quantity) => {
      const match = adjusted(quantity, `edge == '${SIDE.E}'`, false);
      return [match.each('routeLength')[0], match.refusal(road(SIDE.NE))];
    };
    expect([outcome('routeCounts'), outcome('routeConnects')]).toEqual([
      [1, null],
      [2, 'notConnected'],
    ]);
  });

  test('a rule can grant a win, or withhold one', () => {
    expect(adjusted('won', 'seat.cities.length > 0', true).play(city(AT.SE)).winner).toBe(0);
    expect(adjusted('won', 'true', false, { options: { victoryPoints: 2 } }).play(city(AT.SE)).game.over).toBe(false);
  });
});

describe('replace', () => {
  const instead = (replace, condition = true) => ({
    id: `${replace}-${condition}`,
    replace,
    if: condition,
    do: [mark(condition ? 1 : 2)],
  });

  test.each(CARDS)('a %s card does something else, and is still spent', (card) => {
    const match = gameWith([instead(`${card}Card`, false), instead(`${card}Card`)], SEATS).play(playCard(card));
    expect([traceOf(match), match.decision.kind, match.each('cardCount')[0], match.each('army')[0]]).toEqual([
      1,
      'main',
      3,
      card === 'knight' ? 1 : 0,
    ]);
  });

  test.each([
    ['discardsOnSeven', SEATS, 'rob'],
    ['robberOnSeven', [], 'main'],
  ])('%s does something else, and the rest of the 7 stays', (step, seats, next) => {
    const match = gameWith([instead(step)], seats, BEFORE_ROLL).play(roll(7));
    expect([traceOf(match), match.decision.kind]).toEqual([1, next]);
  });

  test('starting cards are replaced', () => {
    const match = playFirstMoves(
      dealt(scenarioWith([instead('startingCards')], { settings: { founding: { rounds: [{ collect: true }] } } })),
      6,
    );
    expect([traceOf(match), match.each('handSize')]).toEqual([111, [0, 0, 0]]);
  });

  test('a token used inside the rule that replaces its use has its usual effect', () => {
    const twice = { id: 'twice', replace: 'useToken', do: [{ repeat: 2, do: [{ use: 'token' }] }] };
    const match = after([{ use: "seat.top('rune')" }], [{ tokens: [{ kind: 'rune', face: 'high' }] }], {}, [twice]);
    expect(match.each('hand')[0]).toEqual({ ore: 2 });
  });
});

describe('actions', () => {
  const action = (fields) => [{ id: 'do', action: 'Do', do: [mark(1)], ...fields }];
  const refusal = (fields, seats, more) => gameWith(action(fields), seats, more).refusal(act('do'));

  test('each has its phase and its condition', () => {
    const byPhase = (more) => [undefined, 'roll', 'any'].map((phase) => refusal({ phase }, [], more));
    expect([byPhase(BEFORE_ROLL), byPhase({})]).toEqual([
      ['rollFirst', null, null],
      [null, 'alreadyRolled', null],
    ]);
    expect(refusal({ if: 'seat.army > 0' })).toBe('house/do');
  });

  test('the limit of uses starts afresh each turn', () => {
    const match = gameWith(action({ perTurn: 2, phase: 'any' })).play(act('do'), act('house/do'));
    expect([match.refusal(act('do')), match.play(endTurn).refusal(act('do'))]).toEqual(['house/do', null]);
  });

  test('cards go to the bank and tokens under their pile', () => {
    const cost = { ore: 2, rune: 1 };
    const tokens = [{ kind: 'rune', face: 'high' }];
    expect([refusal({ cost }, [{ hand: { ore: 1 }, tokens }]), refusal({ cost }, [{ hand: { ore: 2 } }])]).toEqual([
      'cannotPay',
      'cannotPay',
    ]);
    const view = gameWith(action({ cost }), [{ hand: { ore: 2 }, tokens }])
      .play(act('do'))
      .game.view(0);
    expect([view.bank.ore, view.piles.bag.length, view.piles.bag.at(-1).face]).toEqual([19, 12, 'high']);
  });

  test.each([
    [[{ let: 'own', be: 'seat.roads' }, mark(1), { choose: 'own', as: 'it', do: [] }]],
    [[{ build: ['road'] }]],
    [[{ steal: 'seat.others' }]],
  ])('it is refused while its first choice has no candidate: %j', (effects) => {
    expect([refusal({ do: effects }, []), refusal({ do: effects }, SEATS)]).toEqual(['house/do', null]);
  });

  test("whether it is on offer does not tell what is in another player's hand", () => {
    const asked = { do: [{ choose: "['ore']", as: 'it', by: 'seat(1)', where: 'seat(1).hand(it) > 0', do: [] }] };
    expect(['ore', 'wool'].map((held) => refusal(asked, [{}, { hand: { [held]: 1 } }]))).toEqual([null, null]);
  });
});
