import { describe, expect, test } from 'vitest';
import { buyCard, discard, endTurn, moveRobber, pick, playCard, road, roll, ship, steal } from '../testing/moves.ts';
import { AT, after, ask, mark, SIDE, traceOf } from './testing/probe.ts';

const rune = (face) => ({ kind: 'rune', face });
const choose = (choice) => ({ type: 'choose', choice });
const choicesOf = (match) => match.legal('choose').map(({ choice }) => choice);
const FOREST = "hex('0,0')";

describe('steering', () => {
  test.each([
    [
      'let keeps the value of its moment',
      [mark(1), { let: 'old', be: "game.counter('trace')" }, mark(2), mark('old')],
      121,
    ],
    [
      'if runs one branch',
      [
        { if: true, do: [mark(1)], else: [mark(2)] },
        { if: false, do: [mark(3)], else: [mark(4)] },
      ],
      14,
    ],
    [
      'repeat nests',
      [
        { repeat: 2, do: [mark(1), { repeat: 2, do: [mark(2)] }] },
        { repeat: -1, do: [mark(3)] },
      ],
      122122,
    ],
    ['forEach goes in order', [{ forEach: '[3, 1, 2]', as: 'n', do: [mark('n')] }], 312],
    ['a lone candidate is taken unasked', [{ choose: '[4, 4]', as: 'n', do: [mark('n')] }], 4],
    [
      'with no candidate, else runs',
      [{ choose: '[4]', where: 'n > 4', as: 'n', do: [mark(1)], else: [mark(2)] }, mark(3)],
      23,
    ],
    ['an effect on null does nothing', [{ give: { ore: 1 }, to: 'seat(7)' }, { pick: 1, by: 'seat(7)' }, mark(1)], 1],
  ])('%s', (_title, effects, trace) => {
    const match = after(effects);
    expect([traceOf(match), match.decision.kind]).toEqual([trace, 'main']);
  });

  test('a choice waits for its player, and the rule goes on from there', () => {
    const match = after([{ choose: '[4, 5]', as: 'n', by: 'seat(2)', prompt: 'Which?', do: [mark('n')] }, mark(1)]);
    expect(match.decision).toMatchObject({ kind: 'choose', seats: [2], rule: 'house/do', prompt: 'Which?' });
    expect([
      match.refusal(choose(6)),
      match.refusal({ type: 'pass' }),
      match.refusal(endTurn),
      match.refusal(choose(4), 0),
    ]).toEqual(['notACandidate', 'mustChoose', 'otherDecision', 'notYourDecision']);
    expect(traceOf(match.play(choose(5)))).toBe(51);
  });

  test('an optional choice is asked even with one candidate, and passing runs else', () => {
    const match = after([{ choose: '[4]', as: 'n', optional: true, do: [mark('n')], else: [mark(9)] }]);
    expect(traceOf(match.play({ type: 'pass' }))).toBe(9);
  });

  test('preferences are dropped from the last to the first', () => {
    const preferring = (...prefer) => choicesOf(after([{ choose: '[1, 2, 3, 4, 5, 6]', as: 'n', prefer, do: [] }]));
    expect(preferring('n > 2', 'n % 2 == 0')).toEqual([4, 6]);
    expect(preferring('n > 2', 'n < 2', 'n % 2 == 0')).toEqual([3, 4, 5, 6]);
    expect(preferring('n > 9', 'n < 3')).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test.each([
    [{ keep: 'Keep it', sell: 'Sell it' }, ['keep', 'sell']],
    ["corner('0,0,N').hexes", ['1,-1', '0,0']],
    ['seat.others', [1, 2]],
    ["['ore', 'wool']", ['ore', 'wool']],
  ])('the candidates of %j are named for people', (list, names) => {
    const match = after([{ choose: list, as: 'it', do: [mark(1)] }]);
    expect(choicesOf(match)).toEqual(names);
    expect(traceOf(match.play(choose(names[1])))).toBe(1);
  });

  test('a die shows each of its sides and nothing else', () => {
    const { log } = after([{ repeat: 100, do: [{ rollDie: 4, as: 'die' }] }]);
    expect(new Set(log.flatMap((entry) => (entry.type === 'dieRolled' ? entry.value : [])))).toEqual(
      new Set([1, 2, 3, 4]),
    );
    expect(traceOf(after([{ rollDie: 6, as: 'die' }, mark('die')], [], { ruleDice: [5] }))).toBe(5);
  });
});

describe('cards', () => {
  test('give and take go as far as the cards do', () => {
    const effects = [
      { give: { ore: 2, wool: 1 }, amount: 2 },
      { give: "'grain'", to: 'seat(2)' },
      { take: { brick: 3 }, from: 'seat(1)' },
      { give: { lumber: 1 }, amount: -1 },
    ];
    expect(after(effects, [{}, { hand: { ore: 16, brick: 2 } }]).each('hand')).toEqual([
      { ore: 3, wool: 2 },
      { ore: 16 },
      { grain: 1 },
    ]);
  });

  test('picks and discards are made by their player, and a discard stops at an empty hand', () => {
    const match = after(
      [
        { pick: 2, by: 'seat(1)' },
        { discard: 5, by: 'seat(2)' },
      ],
      [{}, {}, { hand: { wool: 2 } }],
    );
    match.playAs(1, pick({ ore: 1, grain: 1 }));
    expect(match.decision).toMatchObject({ kind: 'discard', seats: [2], left: 2 });
    expect(match.play(discard({ wool: 2 })).each('hand')).toEqual([{}, { ore: 1, grain: 1 }, {}]);
  });

  test('one move cannot run on into a later pick, which may depend on something hidden', () => {
    expect(after([{ pick: 1 }, { pick: 1 }]).refusal(pick({ ore: 2 }))).toBe('notAsked');
  });

  test('a hex pays what it produces: gold a choice, and a face-down hex nothing', () => {
    const match = after([
      { produce: FOREST, amount: 2 },
      { produce: "hex('2,0')" },
      { produce: "hex('-1,0')", for: 'seat(1)' },
    ]);
    expect(match.play(pick({ wool: 1 })).each('hand')).toEqual([{ lumber: 2 }, { wool: 1 }, {}]);
  });

  test('a theft is from one of the named players', () => {
    const match = after([{ steal: 'seat(2)' }], [{}, { hand: { wool: 1 } }, { hand: { ore: 1 } }]);
    expect(match.refusal(steal(1))).toBe('notAVictim');
    expect(match.play(steal(2)).each('hand')).toEqual([{ ore: 1 }, { wool: 1 }, {}]);
  });

  test('an optional theft may be passed', () => {
    const match = after([{ steal: 'seat(1)', optional: true }], [{}, { hand: { wool: 1 } }]);
    expect(match.play({ type: 'pass' }).each('handSize')).toEqual([0, 1, 0]);
  });

  test('a drawn development card counts as bought this turn, and the deck can run out', () => {
    const match = after([{ drawCard: 1 }, { drawCard: 99, for: 'seat(1)' }], [], { deck: ['knight'] });
    expect(match.each('cardCount')).toEqual([1, 24, 0]);
    expect([match.refusal(playCard('knight')), match.refusal(buyCard())]).toEqual(['cardTooNew', 'deckEmpty']);
  });
});

describe('tokens', () => {
  const PILE = { piles: { bag: [rune('high'), rune('low')] } };
  const TOP = "pile('bag').top('rune')";
  const facesSeenBy = (match, seat) => match.game.view(seat).piles.bag.flatMap(({ face }) => face ?? []);

  test('place takes from the top of the pile, and both it and move stop when there are no more', () => {
    const match = after(
      [
        { place: 'rune', on: 'seat' },
        { place: 'flag', amount: 9, on: FOREST },
        { move: 'flag', amount: 2, from: FOREST, to: "edge('0,0,E')" },
      ],
      [],
      PILE,
    );
    expect(ask(match, "seat(0).tokens('rune').map(t => t.face)")).toEqual(['high']);
    expect(ask(match, `[${FOREST}.count('flag'), edge('0,0,E').count('flag'), pile('supply').count('flag')]`)).toEqual([
      1, 2, 0,
    ]);
  });

  test('a removed token is out of the game until it is put back', () => {
    const removed = [{ let: 'it', be: TOP }, { remove: '[it, it]' }];
    expect(ask(after(removed), "tokens('rune').length")).toBe(11);
    expect(after(removed).log).toContainEqual(expect.objectContaining({ type: 'tokensMoved', count: 1, to: null }));
    expect(ask(after([...removed, { put: 'it', on: FOREST }], [], PILE), `${FOREST}.top('rune').face`)).toBe('high');
  });

  test('only the keeper of a token sees its face', () => {
    const { game } = after([{ keep: TOP, by: 'seat(1)' }], [], PILE);
    expect([0, 1].map((seat) => game.view(seat).seats[1].tokens[0].face)).toEqual([undefined, 'high']);
  });

  test('a face that was shown or was up is remembered, until the pile is shuffled', () => {
    const shown = after([{ show: TOP, to: 'seat(1)' }], [], PILE);
    expect([0, 1].map((seat) => facesSeenBy(shown, seat))).toEqual([[], ['high']]);
    const upAndDown = [{ flip: TOP }, { flip: TOP, faceUp: false }];
    expect(after(upAndDown, [], PILE).game.view(2).piles.bag[0]).toEqual({ kind: 'rune', face: 'high', faceUp: false });
    expect(facesSeenBy(after([...upAndDown, { shuffle: "pile('bag')" }], [], PILE), 2)).toEqual([]);
  });

  test('shuffling changes the order and keeps the faces', () => {
    const faces = (effects) => ask(after(effects), "pile('bag').tokens('rune').map(t => t.face)");
    const shuffled = faces([{ shuffle: "pile('bag')" }]);
    expect(shuffled).not.toEqual(faces([]));
    expect(shuffled.toSorted()).toEqual(faces([]).toSorted());
  });

  test('a turned token has the new face, which its keeper still sees; a face of another kind does nothing', () => {
    const kept = "seat.top('rune')";
    const { game } = after(
      [
        { turn: kept, to: "'low'" },
        { turn: kept, to: "'plain'" },
      ],
      [{ tokens: [rune('high')] }],
    );
    expect([0, 1].map((seat) => game.view(seat).seats[0].tokens[0].face)).toEqual(['low', undefined]);
  });

  test('using a token shows its face to all and runs its effects', () => {
    const match = after([{ use: TOP, by: 'seat(2)' }], [], PILE);
    expect([match.each('hand')[2], facesSeenBy(match, 1)]).toEqual([{ ore: 1 }, ['high']]);
  });
});

describe('the board', () => {
  const SETTLED = [{ settlements: [AT.SE], roads: [SIDE.E] }];
  const lumberOn = (sum, match) => match.passTo(1).play(roll(sum)).each('hand')[0].lumber ?? 0;

  test('free pieces follow the usual rules, and are lost where none fits', () => {
    const match = after(
      [
        { build: ['road', 'ship'], amount: 2 },
        { build: ['road'], by: 'seat(1)' },
      ],
      SETTLED,
    );
    expect(match.refusal(road(SIDE.W))).toBe('notConnected');
    expect(match.play(road(SIDE.NE), ship(SIDE.SE)).decision.kind).toBe('main');
  });

  test('a revealed hex draws its number', () => {
    expect(after([{ reveal: "hex('3,0')" }]).game.view('public').board.hexes['3,0']).toEqual({
      terrain: 'fields',
      number: 9,
      region: 'fog',
    });
    expect(ask(after([{ drawNumber: "hex('3,0')" }]), "[hex('3,0').number, numbersLeft('fog')]")).toEqual([9, 0]);
  });

  test("a stacked pile takes the place of the region's own", () => {
    const { numberPiles } = after([{ stackNumbers: '[4, 4, 11]', in: "'fog'" }]).view;
    expect(numberPiles.fog.toSorted((a, b) => a - b)).toEqual([4, 4, 11]);
  });

  test('a new terrain pays its own resource, or loses its number; pieces stay', () => {
    expect(
      after([{ setTerrain: FOREST, to: "'fields'" }], SETTLED)
        .passTo(1)
        .play(roll(8))
        .each('hand')[0],
    ).toEqual({ grain: 1 });
    const { board } = after([{ setTerrain: FOREST, to: "'sea'" }], SETTLED).view;
    expect([board.hexes['0,0'], Object.keys(board.pieces).length]).toEqual([{ terrain: 'sea', tags: ['core'] }, 2]);
  });

  test.each([
    ['moved', { moveNumber: FOREST, to: "hex('1,0')" }, 5],
    ['set', { setNumber: FOREST, to: 11 }, 11],
  ])('a hex pays on the number that was %s there, and no more on its old one', (_how, effect, number) => {
    expect([number, 8].map((sum) => lumberOn(sum, after([effect], SETTLED)))).toEqual([1, 0]);
  });

  test('a number pays only while it is face up', () => {
    const down = { flipNumber: FOREST, faceUp: false };
    expect([[down], [down, { flipNumber: FOREST }]].map((effects) => lumberOn(8, after(effects, SETTLED)))).toEqual([
      0, 1,
    ]);
  });

  test('a new harbor serves at once', () => {
    expect(ask(after([{ grantHarbor: "'wool'", on: "edge('0,1,NE')" }], SETTLED), "seat(0).tradeRate('wool')")).toBe(2);
  });

  test('removed and reduced pieces go back to the stock, and routes are counted again', () => {
    const seats = [{ cities: [AT.SE], roads: [SIDE.E, SIDE.NE] }, { settlements: [AT.NW] }, { cities: [AT.SW] }];
    const match = after(
      [
        { removePiece: 'seat.roads.first' },
        { reduce: 'seat.cities.first' },
        { reduce: 'seat(1).buildings.first' },
        { removePiece: 'seat(2).buildings.first' },
      ],
      seats,
    );
    expect(match.view.board.pieces).toEqual({
      [AT.SE]: { piece: 'settlement', seat: 0 },
      [SIDE.E]: { piece: 'road', seat: 0 },
    });
    expect(match.view.seats[0]).toMatchObject({ routeLength: 1, stock: { road: 14, settlement: 4, city: 4 } });
  });

  test('a player who robs steals; a rule that puts the robber or the pirate does not', () => {
    const seats = [{}, { settlements: [AT.N], hand: { ore: 1 } }];
    expect(
      after([{ rob: 'seat(2)' }], seats)
        .playAs(2, moveRobber('0,0'))
        .play(steal(1))
        .each('handSize'),
    ).toEqual([0, 0, 1]);
    const { view } = after([{ moveRobber: FOREST }, { movePirate: 'null' }], seats, { pirate: '0,1' });
    expect([view.board.robber, view.board.pirate, view.decision.kind]).toEqual(['0,0', null, 'main']);
  });
});

test('each counter is kept for its own owner, and for its own seat', () => {
  const match = after([
    { add: -5, to: 'fame', of: 'seat(1)' },
    { set: 'visits', of: "corner('0,0,N')", for: 'seat(2)', to: 4 },
    { add: 3, to: 'charge', of: "tokens('rune').first" },
  ]);
  expect(ask(match, "seats.map(s => s.counter('fame'))")).toEqual([2, -3, 2]);
  expect(ask(match, "seats.map(s => corners.sum(c => c.counter('visits', s)))")).toEqual([0, 0, 4]);
  expect(ask(match, "tokens('rune').sum(t => t.counter('charge'))")).toBe(3);
});

test('a rule ends the game at once, with the players that it leaves out ranked by points', () => {
  const match = after([{ endGame: 'seat(1)' }, mark(1)], [{}, {}, { settlements: [AT.N] }]);
  expect([match.game.outcome, traceOf(match)]).toEqual([{ kind: 'finished', winner: 1, ranking: [1, 2, 0] }, 0]);
  expect(after([{ endGame: 'seats.filter(s => false)' }]).game.outcome).toMatchObject({
    kind: 'finished',
    winner: null,
  });
});
