import { describe, expect, test } from 'vitest';
import { readRecord } from '../../scenario-schema/read/read-record.ts';
import { createBot, Game, RefusedChange, replay } from '../index.ts';
import { wordLog } from '../rulebook/narration/log.ts';
import { wordingOf } from '../rulebook/testing/books.ts';
import { dealt, position } from '../testing/match.ts';
import { bundled, houseRules, island, ocean } from '../testing/scenarios.ts';

const RING = ['0,0,NE', '0,0,E', '0,0,SE', '0,0,SW', '0,0,W'];
const place = (seat, piece, at, more) => ({ type: 'place', seat, piece, at, ...more });
const knightly = () => position(island({}, { expansions: { 'cities-and-knights': 'required' } }), []);

function change(match, ...changes) {
  for (const each of changes) match.log.push(...match.game.change(each));
  return match;
}

function faultOf({ game }, asked) {
  const before = game.save();
  try {
    game.change(asked);
    return null;
  } catch (error) {
    if (!(error instanceof RefusedChange)) throw error;
    expect(game.save()).toEqual(before);
    return error.fault;
  }
}

describe('pieces', () => {
  test('routes, the award, points and stock follow what is laid and lifted', () => {
    const match = change(position(island(), []), ...RING.map((at) => place(0, 'road', at)));
    expect(match.view.seats[0]).toMatchObject({ routeLength: 5, points: 2, stock: { road: 10 } });
    change(match, place(1, 'city', '0,1,N'));
    expect(match.each('routeLength')).toEqual([3, 0, 0]);
    expect(match.each('points')).toEqual([0, 2, 0]);
    change(match, { type: 'remove', piece: 'city', at: '0,1,N' });
    expect(match.entries('awardMoved').map(({ seat }) => seat)).toEqual([0, null, 0]);
    change(match, place(2, 'road', RING[0]));
    expect(match.each('stock').map(({ road }) => road)).toEqual([11, 15, 14]);
  });

  test('a ship laid by hand may move at once', () => {
    const match = position(ocean({ '0,0': 'forest 5' }), []);
    change(match, place(0, 'settlement', '0,0,N'), place(0, 'ship', '0,0,NE'));
    expect(match.refusal({ type: 'moveShip', from: '0,0,NE', to: '0,0,NW' })).toBeNull();
  });

  test('a city takes its wall and its metropolis with it', () => {
    const match = change(knightly(), place(0, 'city', '0,0,N'), place(0, 'wall', '0,0,N'));
    change(match, { type: 'metropolis', track: 'trade', at: '0,0,N' });
    expect(match.each('points')[0]).toBe(4);
    change(match, place(1, 'knight', '0,0,N', { strength: 2, active: true }), place(0, 'city', '0,0,N'));
    expect(match.at('0,0,N')).toEqual({ piece: 'city', seat: 0 });
    expect(match.view.seats[1].knightly.defense).toBe(0);
  });

  test('no rule hears of a change', () => {
    const rules = [{ id: 'gift', when: 'knightChanged', do: [{ give: { ore: 1 }, to: 'seat' }] }];
    const scenario = island({}, { expansions: { 'cities-and-knights': 'required' }, overlays: [houseRules(rules)] });
    const match = change(position(scenario, []), place(0, 'knight', '0,0,N'), place(0, 'city', '0,0,N'));
    expect(match.play({ type: 'endTurn' }).each('handSize')).toEqual([0, 0, 0]);
  });

  test('a tied award can be handed over, and no other', () => {
    const match = position(island(), [{ army: 3 }, { army: 3 }, { army: 2 }], { holders: { largestArmy: 0 } });
    expect(faultOf(match, { type: 'award', award: 'largestArmy', seat: 2 })).toBe('onlyInTie');
    expect(change(match, { type: 'award', award: 'largestArmy', seat: 1 }).each('points')).toEqual([0, 2, 0]);
  });
});

describe('cards and tokens', () => {
  test('come from the bank and the deck, and go back', () => {
    const match = position(island(), [{ hand: { wool: 2 } }]);
    change(match, { type: 'hand', seat: 0, cards: { ore: 3 } }, { type: 'army', seat: 1, count: 3 });
    change(match, { type: 'cards', seat: 0, card: 'victoryPoint', count: 5 });
    expect(match.view).toMatchObject({ bank: { ore: 16, wool: 17 }, deckSize: 17, holders: { largestArmy: 1 } });
    expect(faultOf(match, { type: 'cards', seat: 1, card: 'victoryPoint', count: 1 })).toBe('deckLacks');
    change(match, { type: 'cards', seat: 0, card: 'victoryPoint', count: 4 }, { type: 'army', seat: 1, count: 0 });
    change(match, { type: 'cards', seat: 1, card: 'victoryPoint', count: 1 });
    expect(match.each('points')).toEqual([4, 1, 0]);
    expect(match.view.deckSize).toBe(20);
  });

  test('a progress card that is worth a point lies face up', () => {
    const match = change(knightly(), { type: 'cards', seat: 0, card: 'printer', count: 1 });
    expect(match.view.seats[0]).toMatchObject({ points: 1, cardCount: 0 });
    change(match, { type: 'cards', seat: 0, card: 'printer', count: 0 });
    expect(match.view.seats[0].points).toBe(0);
    expect(match.view.knightly.progressDecks.science).toBe(18);
  });

  test('a token of the named face leaves its pile, and a counter is set for one seat', () => {
    const tokens = { gem: { title: 'Gem', faces: { red: { count: 1 }, blue: { count: 3 } } } };
    const counters = { fame: { of: 'seat', title: 'Fame' } };
    const match = position(island({}, { overlays: [houseRules([], { tokens, counters })] }), []);
    const red = { type: 'token', kind: 'gem', face: 'red', from: { pile: 'supply' }, to: { place: '0,0' } };
    change(match, red, { type: 'counter', counter: 'fame', seat: 1, value: 4 });
    expect(match.view.board.tokens).toEqual({ '0,0': [{ kind: 'gem', face: 'red', faceUp: true }] });
    expect(match.each('counters')).toEqual([{ fame: 0 }, { fame: 4 }, { fame: 0 }]);
    expect(faultOf(match, red)).toBe('noSuchToken');
    expect(faultOf(match, { type: 'counter', counter: 'fame', value: 1 })).toBe('wrongOwner');
  });
});

describe('the next roll', () => {
  test('holds for one roll, a bot’s too, across a save, on a corrected hex', () => {
    const match = position(island(), [{ cities: ['0,0,N'] }], { phase: 'roll' });
    change(match, { type: 'hex', at: '0,0', terrain: 'hills', number: 12 }, { type: 'nextRoll', dice: [6, 6] });
    const game = Game.restore(match.game.ruleset, match.game.save());
    game.playBot(createBot('random', 1));
    expect(game.view(0)).toMatchObject({ dice: [6, 6], seats: [{ hand: { brick: 2 } }, {}, {}] });
    expect(game.nextRoll).toEqual({});
  });

  test('names the event die', () => {
    const match = change(knightly(), { type: 'turn', seat: 2, phase: 'roll' });
    change(match, { type: 'nextRoll', dice: [1, 2], event: 'politics' }).play({ type: 'roll' });
    expect(match.entries('rolled')).toEqual([{ type: 'rolled', seat: 2, dice: [1, 2], event: 'politics' }]);
  });
});

test.each([
  ['malformed', { type: 'place', seat: 0 }],
  ['noSuchSeat', place(3, 'road', '0,0,E')],
  ['offBoard', place(0, 'road', '9,9,E')],
  ['offBoard', place(0, 'road', '0,0,N')],
  ['needsLand', place(0, 'city', '2,0,N')],
  ['notInPlay', place(0, 'knight', '0,0,S')],
  ['notInPlay', { type: 'hand', seat: 0, cards: { coin: 1 } }],
  ['notInPlay', { type: 'barbarians', position: 1, attacks: 0 }],
  ['bankLacks', { type: 'hand', seat: 0, cards: { lumber: 1, ore: 20 } }],
  ['nothingThere', { type: 'remove', piece: 'city', at: '0,0,N' }],
  ['needsWater', { type: 'bandit', figure: 'pirate', to: '0,0' }],
  ['strandsPiece', { type: 'hex', at: '0,0', terrain: 'sea' }],
  ['takesNoNumber', { type: 'hex', at: '1,0', number: 6 }],
  ['needsCoast', { type: 'harbor', at: '2,0,E', harbor: 'ore' }],
])('%s refuses %j, and nothing changes', (fault, asked) => {
  expect(faultOf(position(ocean({ '0,0': 'forest 5' }), [{ settlements: ['0,0,N'] }]), asked)).toBe(fault);
});

test('a record with changes is read, replayed and told', () => {
  const scenario = bundled('base');
  const match = dealt(scenario);
  expect(faultOf(match, place(0, 'city', '0,0,N'))).toBe('decisionOpen');
  change(match, { type: 'turn', seat: 1, phase: 'roll' }, place(1, 'city', '0,0,N'));
  change(match, { type: 'nextRoll', dice: [2, 3] }).play({ type: 'roll' });
  const { record } = readRecord(JSON.stringify(match.game.record()));
  expect(replay(record).save().table).toEqual(match.game.save().table);
  expect(wordLog(match.log, wordingOf(scenario)).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'By hand: Blue is on turn, before the roll.',
      'By hand: The next roll will be 2 and 3: 5.',
      'Blue rolls 2 and 3: 5.',
    ]),
  );
  expect(() => replay({ ...record, moves: record.moves.slice(1) })).toThrow('Move 1 of the record is refused');
  const { problems } = readRecord(JSON.stringify({ ...record, moves: [{ change: { type: 'turn', seat: 0 } }] }));
  expect(problems).toMatchObject([{ path: expect.stringContaining('change') }]);
});
