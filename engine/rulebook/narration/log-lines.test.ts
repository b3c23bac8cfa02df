import { describe, expect, test } from 'vitest';
import { BOT_NAMES, createBot } from '../../bots/bots.ts';
import { deal } from '../../game/game.ts';
import { entryFor } from '../../game/log.ts';
import { catalogsIn } from '../../messages.ts';
import { compile } from '../../setup/compile.ts';
import { figuresOf } from '../../setup/figures.ts';
import { BUNDLED_IDS, bundled, RAW, withOverlay, wordingOf } from '../testing/books.ts';
import { voiceOf } from '../voice.ts';
import { Wording } from '../wording.ts';
import { wordLog } from './log.ts';
import { wordEntry } from './log-lines.ts';

const w = wordingOf(withOverlay({ counters: { fame: { of: 'seat', title: 'Fame' } } }, 'treasure-islands'));
const wordingIn = (language, scenario, setup) =>
  new Wording(voiceOf(catalogsIn(language), scenario), scenario, figuresOf(scenario, setup));
const seat = 1;
const at = '-1,-3,N';
const swap = { give: { wool: 2 }, get: { ore: 1 } };
const moved = (from, to, count = 1) => ({ type: 'tokensMoved', kind: 'treasure', count, from, to });
const ended = (outcome) => ({ type: 'ended', outcome });

test.each([
  [{ type: 'turnStarted', seat, turnNumber: 12 }, 'Turn 12: Blue'],
  [{ type: 'phaseStarted', seat, phase: 'specialBuilding' }, 'Blue may build between turns.'],
  [{ type: 'rolled', seat, dice: [2, 6] }, 'Blue rolls 2 and 6: 8.'],
  [{ type: 'gained', seat, cards: { ore: 1, wool: 2 }, why: 'production' }, 'Blue collects 2 wool and 1 ore.'],
  [{ type: 'lost', seat, cards: { ore: 1 }, why: 'rule' }, 'Blue gives up 1 ore.'],
  [{ type: 'shortage', resource: 'ore' }, 'The bank cannot pay all the ore that is owed.'],
  [
    { type: 'built', seat, piece: 'city', at: '-1,-3,N', via: 'purchase' },
    'Blue builds a city on the north corner of A1.',
  ],
  [
    { type: 'built', seat, piece: 'ship', at: '-1,-3,W', via: 'rule' },
    'Blue places a free ship on the west side of A1.',
  ],
  [
    { type: 'shipMoved', seat, from: '-1,-3,E', to: '0,-3,E' },
    'Blue moves a ship from the east side of A1 to the east side of A2.',
  ],
  [{ type: 'pieceRemoved', seat, piece: 'road', at: '-1,-3,E' }, 'Blue loses the road on the east side of A1.'],
  [
    { type: 'cityReduced', seat, piece: 'city', at: '-1,-3,N' },
    'Blue’s city on the north corner of A1 becomes a settlement.',
  ],
  [{ type: 'bankTraded', seat, ...swap }, 'Blue gives the bank 2 wool for 1 ore.'],
  [{ type: 'tradeOffered', seat, ...swap }, 'Blue offers 2 wool for 1 ore.'],
  [{ type: 'traded', seat, partner: 0, ...swap }, 'Blue gives Red 2 wool for 1 ore.'],
  [{ type: 'tradeDeclined', seat }, 'Blue turns the offer down.'],
  [{ type: 'cardDrawn', seat, bought: true }, 'Blue buys a development card.'],
  [{ type: 'cardDrawn', seat, bought: false, card: 'yearOfPlenty' }, 'Blue draws a development card: Year of Plenty.'],
  [{ type: 'cardPlayed', seat, card: 'knight' }, 'Blue plays the Knight card.'],
  [{ type: 'monopolized', seat, resource: 'ore', count: 5 }, 'Blue takes 5 ore from the others.'],
  [{ type: 'monopolized', seat, resource: 'ore', count: 0 }, 'Blue names ore, but nobody has any.'],
  [{ type: 'robberMoved', seat: 0, to: '0,-2' }, 'Red moves the robber to B3.'],
  [{ type: 'pirateMoved', seat: null, to: null }, 'The pirate moves off the board.'],
  [{ type: 'stole', seat, victim: 0, empty: false }, 'Blue steals a card from Red.'],
  [{ type: 'stole', seat, victim: 0, empty: false, resource: 'wool' }, 'Blue steals 1 wool from Red.'],
  [{ type: 'stole', seat, victim: 0, empty: true }, 'Blue tries to rob Red, who has no cards.'],
  [{ type: 'awardMoved', award: 'largestArmy', seat: 0 }, 'Red takes the Largest Army.'],
  [{ type: 'awardMoved', award: 'longestRoute', seat: null }, 'Nobody holds the Longest Route now.'],
  [
    { type: 'revealed', seat, hex: '-1,-3', terrain: 'gold', number: 9 },
    'Blue turns up A1: gold field, with the number 9.',
  ],
  [{ type: 'revealed', seat, hex: '-1,-3', terrain: 'sea' }, 'Blue turns up A1: sea.'],
  [{ type: 'terrainChanged', hex: '0,-2', terrain: 'desert' }, 'B3 turns into desert.'],
  [{ type: 'numberChanged', hex: '0,-2', number: 4 }, 'B3 now has the number 4.'],
  [{ type: 'numberChanged', hex: '0,-2' }, 'B3 now shows no number.'],
  [{ type: 'harborRemoved', edge: '-1,-3,E', harbor: 'ore' }, 'A harbor closes on the east side of A1: ore harbor.'],
  [{ type: 'harborAdded', edge: '-1,-3,E', harbor: 'ore' }, 'A harbor opens on the east side of A1: ore harbor.'],
  [{ type: 'ruleApplied', rule: 'treasures/find', seat }, 'Finding a treasure'],
  [moved({ place: '-1,-3,N' }, null), '1 treasure on the north corner of A1 leaves the game.'],
  [moved({ pile: 'supply' }, { seat }, 2), 'Blue takes 2 treasure tokens from the supply.'],
  [moved({ seat }, null), 'Blue gives up 1 treasure.'],
  [moved({ seat }, { pile: 'treasures' }), 'Blue puts 1 treasure in “Treasure pile”.'],
  [moved(null, { place: '0,-2' }, 2), '2 treasure tokens go to B3.'],
  [{ ...moved({ place: '-1,-3' }, { place: '0,-2' }), seat }, 'Blue carries 1 treasure from A1 to B3.'],
  [{ type: 'tokenClaimed', seat, kind: 'treasure', at: { place: '0,-2' } }, 'Blue takes charge of 1 treasure on B3.'],
  [{ type: 'tokenReleased', seat, kind: 'treasure', at: { place: '0,-2' } }, 'Blue leaves 1 treasure on B3.'],
  [
    { type: 'tokenUsed', seat, kind: 'treasure', face: 'grainWoolBrick' },
    'Blue uses the treasure: 1 grain, 1 wool and 1 brick.',
  ],
  [
    { type: 'tokenShown', kind: 'treasure', face: 'oneResource', at: { place: '0,-2' } },
    'The treasure on B3 is turned up: 1 resource of choice.',
  ],
  [{ ...moved(null, { seat }, 2), kind: 'chit' }, 'Blue receives 2 Catan chits.'],
  [{ type: 'announced', rule: 'discovery-rewards/discover', text: 'Take {cards}!' }, 'Take 1!'],
  [
    { type: 'rolled', seat, dice: [1, 2], event: 'trade' },
    'Blue rolls 1 and 2: 3. The event die shows the trade gate.',
  ],
  [{ type: 'built', seat, piece: 'wall', at, via: 'card' }, 'Blue places a free city wall on the north corner of A1.'],
  [{ type: 'built', seat, piece: 'city', at, via: 'card' }, 'Blue builds a city on the north corner of A1.'],
  [{ type: 'cardDrawn', seat, bought: false, track: 'politics' }, 'Blue draws a politics card.'],
  [{ type: 'improved', seat, track: 'science', level: 3 }, 'Blue reaches level 3 in science.'],
  [
    { type: 'metropolisBuilt', seat, track: 'trade', at, from: 0 },
    'Blue takes the trade metropolis from Red, and puts it on the north corner of A1.',
  ],
  [{ type: 'knightDeactivated', seat, at }, 'Blue’s knight on the north corner of A1 becomes inactive.'],
  [{ type: 'knightPromoted', seat, at, strength: 3 }, 'Blue promotes the knight on the north corner of A1 to mighty.'],
  [{ type: 'knightDisplaced', seat, by: 0, at }, 'Red drives Blue’s knight off the north corner of A1.'],
  [{ type: 'knightMoved', seat, from: null, to: at }, 'Blue’s knight retreats to the north corner of A1.'],
  [
    { type: 'barbariansAttacked', strength: 4, defense: 4 },
    'The barbarians attack with 4 against a defense of 4, and are beaten.',
  ],
  [
    { type: 'cardDiscarded', seat, track: 'trade', card: 'merchantFleet' },
    'Blue discards a trade card: Merchant Fleet.',
  ],
  [{ type: 'cardTaken', seat, victim: 0 }, 'Blue takes a progress card from Red.'],
  [{ type: 'cardPassed', seat, to: 0, resource: 'coin' }, 'Blue hands Red 1 coin.'],
  [{ type: 'exchangeFailed', seat, partner: 0 }, 'Blue offers an exchange to Red, who has no commodity.'],
  [{ type: 'fleetNamed', seat, resource: 'cloth' }, 'For this turn, Blue may give the bank 2 cloth for any card.'],
  [{ type: 'dieRolled', value: 3 }, 'The die shows 3.'],
  [{ type: 'counterChanged', counter: 'fame', value: 2, seat: 0 }, 'Fame for Red: now 2.'],
  [ended({ kind: 'finished', winner: 0, ranking: [0, 1] }), 'Red wins the game!'],
  [ended({ kind: 'finished', winner: null, ranking: [0, 1] }), 'The game ends without a winner.'],
  [ended({ kind: 'noRoomToFound', seat }), 'The game stops: Blue has no place left for a starting building.'],
  [
    ended({ kind: 'ruleError', rule: 'treasures/find', cause: 'division' }),
    'The game stops: the rule “Finding a treasure” divided by zero.',
  ],
  [
    ended({ kind: 'ruleError', rule: 'longestRoute', cause: 'steps' }),
    'The game stops: a standard rule ran for too many steps.',
  ],
])('%j', (entry, sentence) => {
  expect(wordEntry(entry, w).text).toBe(sentence);
});

describe('the rule that caused a line', () => {
  const gift = (id, resource, more = {}) => ({
    id,
    title: id,
    text: 'A gift.',
    do: [{ give: { [resource]: 1 } }],
    ...more,
  });
  const position = { phase: 'roll', seats: [{ settlements: ['0,0,N'], hand: { wool: 1 } }] };
  const roll = { type: 'roll', dice: [3, 4] };
  const outline = (rules, ...moves) => {
    const scenario = withOverlay({ rules });
    const game = deal(compile(scenario, { players: 3 }), 0, { position, scripted: true });
    const lines = wordLog(
      moves.flatMap((move) => game.play(move)),
      wordingOf(scenario, { players: 3 }),
    );
    return lines.map(({ text, heading, caused }) => `${heading ? '# ' : ''}${caused ? '- ' : ''}${text}`);
  };

  test('heads it, and not what follows its work', () => {
    expect(
      outline([gift('Luck', 'ore', { id: 'luck', when: 'rolled' })], roll, { type: 'moveRobber', to: '0,2' }),
    ).toEqual(['Red rolls 3 and 4: 7.', '# Luck', '- Red gets 1 ore.', 'Red moves the robber to E3.']);
  });

  test('is not one that could have done the same, but did nothing', () => {
    const idle = { id: 'idle', text: 'Never.', when: 'rolled', do: [{ if: 'roll == 2', do: [{ rob: 'seat' }] }] };
    expect(outline([idle], roll, { type: 'moveRobber', to: '0,2' })).toEqual([
      'Red rolls 3 and 4: 7.',
      'Red moves the robber to E3.',
    ]);
  });

  test('is named again when it goes on after another', () => {
    const effects = [{ give: { ore: 1 } }, { signal: 'ping' }, { give: { brick: 1 } }];
    const rules = [
      gift('Outer', 'ore', { id: 'outer', when: 'rolled', do: effects }),
      gift('Inner', 'grain', { id: 'inner', when: 'signaled' }),
    ];
    expect(outline(rules, roll).slice(1)).toEqual([
      '# Outer',
      '- Red gets 1 ore.',
      '# Inner',
      '- Red gets 1 grain.',
      '# Outer',
      '- Red gets 1 brick.',
    ]);
  });

  test('covers an action’s price, and the choice that it asks for', () => {
    const swap = { id: 'swap', action: 'Swapping', phase: 'roll', text: 'Swap.', cost: { wool: 1 }, do: [{ pick: 1 }] };
    expect(outline([swap], { type: 'act', action: 'house/swap' }, { type: 'pick', cards: { ore: 1 } })).toEqual([
      '# Swapping',
      '- Red gives up 1 wool.',
      '- Red picks 1 ore.',
    ]);
  });
});

test.each([
  [
    'es',
    { type: 'shipMoved', seat, from: '-1,-3,E', to: '0,-3,E' },
    'Azul mueve un barco del camino este de A1 al camino este de A2.',
  ],
  ['es', { type: 'gained', seat, cards: { ore: 2, wool: 1 }, why: 'production' }, 'Azul cobra 1 lana y 2 minerales.'],
  [
    'es',
    { type: 'built', seat, piece: 'city', at, via: 'purchase' },
    'Azul construye una ciudad en la encrucijada norte de A1.',
  ],
  [
    'ko',
    { type: 'shipMoved', seat, from: '-1,-3,E', to: '0,-3,E' },
    '파랑이 배를 A1 동쪽 변에서 A2 동쪽 변으로 옮겼습니다.',
  ],
  [
    'ko',
    { type: 'gained', seat, cards: { ore: 2, wool: 1 }, why: 'production' },
    '파랑이 양 1장, 철 2장을 받았습니다.',
  ],
  ['ko', { type: 'robberMoved', seat: 0, to: '-1,-3' }, '빨강이 도둑을 A1로 옮겼습니다.'],
  ['ko', { type: 'robberMoved', seat: 0, to: '0,-2' }, '빨강이 도둑을 B3으로 옮겼습니다.'],
])('in %s, %j', (language, entry, sentence) => {
  expect(wordEntry(entry, wordingIn(language, bundled('treasure-islands'))).text).toBe(sentence);
});

test.each([
  ['en', 'Gem', ['1 gem', '2 gem tokens']],
  ['en', 'Catan chit', ['1 Catan chit', '2 Catan chits']],
  ['en', 'Crown of Ur', ['1 Crown of Ur', '2 Crown of Ur tokens']],
  ['es', 'Tesoro', ['1 ficha de tesoro', '2 fichas de tesoro']],
  ['es', 'Ficha de Catán', ['1 ficha de Catán', '2 fichas de Catán']],
  ['ko', '보물 토큰', ['보물 토큰 1개', '보물 토큰 2개']],
])('in %s, the token %s is counted', (language, title, counted) => {
  const wording = wordingIn(language, withOverlay({ tokens: { gem: { title, faces: { plain: { count: 2 } } } } }));
  expect([1, 2].map((count) => wording.tokens('gem', count))).toEqual(counted);
});

test('a corner on the coast is named after its land', () => {
  expect(w.place('0,-2,N')).toBe('the north corner of B3');
});

test('a moved number is told in one line', () => {
  const log = [
    { type: 'numberChanged', hex: '0,-2' },
    { type: 'numberChanged', hex: '1,-2', number: 3 },
  ];
  const drifted = log.map((entry) => ({ ...entry, byRule: 'house/drift' }));
  const rule = { id: 'drift', text: 'It drifts.', when: 'revealed', do: [{ moveNumber: 'hex', to: 'hex' }] };
  const drifting = wordingOf(withOverlay({ rules: [rule] }, 'treasure-islands'));
  expect(wordLog(drifted, drifting).slice(1)).toEqual([{ text: 'The number 3 moves from B3 to B4.', caused: true }]);
  expect(wordLog(log, drifting)).toHaveLength(2);
});

test('one seat’s cards, discarded one by one, are told as one hand', () => {
  const discard = (seat, cards) => ({ type: 'lost', seat, cards, why: 'discard' });
  const log = [discard(0, { ore: 1 }), discard(0, { wool: 1 }), discard(0, { ore: 1 }), discard(1, { ore: 1 })];
  expect(wordLog(log, w).map(({ text }) => text)).toEqual(['Red discards 1 wool and 2 ore.', 'Blue discards 1 ore.']);
});

test('like entries in a row are told in one line, and unlike ones apart', () => {
  const shown = (place, face) => ({ type: 'tokenShown', kind: 'treasure', face, at: { place } });
  const log = [
    moved({ place: '0,-2' }, { seat }),
    moved({ place: '0,-2' }, { seat }),
    moved({ place: '0,-2' }, { seat: 0 }),
    shown('0,-2', 'oneResource'),
    shown('1,-2', 'oneResource'),
    shown('-1,-3', 'other'),
    { type: 'numberChanged', hex: '0,-2', number: 6 },
    { type: 'numberChanged', hex: '1,-2', number: 3 },
    { type: 'numberChanged', hex: '-1,-3' },
  ];
  expect(wordLog(log, w).map(({ text }) => text)).toEqual([
    'Blue takes 2 treasure tokens from B3.',
    'Red takes 1 treasure from B3.',
    expect.stringMatching(/^2 treasure tokens, on B3 and B4, now show: /),
    'The treasure on A1 is turned up: Other.',
    'These numbers now show: 6 on B3 and 3 on B4.',
    'A1 now shows no number.',
  ]);
});

describe.each(BUNDLED_IDS)('real games of %s', (id) => {
  test.each(BOT_NAMES)('by %s bots are worded without a raw id', (name) => {
    const scenario = bundled(id);
    const setup = { with: Object.keys(scenario.expansions ?? {}) };
    const wording = wordingOf(scenario, setup);
    const game = deal(compile(scenario, setup), 7);
    const bot = createBot(name, 7);
    const log = [];
    while (!game.over && log.length < 4000) log.push(...game.playBot(bot));
    expect(log.length).toBeGreaterThan(200);
    for (const viewer of ['public', 'all']) {
      const lines = log.map((entry) => wordEntry(entryFor(entry, viewer), wording).text);
      expect(lines.filter((line) => RAW.test(line) || / {2}|^ |a place off the board/.test(line))).toEqual([]);
    }
    for (const language of ['es', 'ko']) {
      const lines = wordLog(log.slice(0, 600), wordingIn(language, scenario, setup)).map(({ text }) => text);
      expect(lines.filter((line) => RAW.test(line) || / {2}|^ | (de|a) el |\([가를는와으]\)/.test(line))).toEqual([]);
    }
  });
});
