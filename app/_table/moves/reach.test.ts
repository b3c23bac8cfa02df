import { describe, expect, test } from 'vitest';
import { Random } from '../../../engine/board/random.ts';
import { deal } from '../../../engine/game/game.ts';
import { menuOf } from '../../../engine/game/menu.ts';
import { nextMove, oneOf } from '../../../engine/game/testing/random-play.ts';
import { scrambled } from '../../../engine/game/testing/scramble.ts';
import { BUNDLED_IDS, RAW } from '../../../engine/rulebook/testing/books.ts';
import { compile } from '../../../engine/setup/compile.ts';
import { bundled, houseRules, island, libraryOverlay, read } from '../../../engine/testing/scenarios.ts';
import { MOVE_TYPES } from '../../../scenario-schema/format/move.ts';
import { GOODS, PROGRESS_DECKS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import { placesOf } from '../../_board/targets.ts';
import { isLift, litPlaces, optionsAt, pointableKinds, toolsOf, usesOf } from './aiming.ts';
import { bankTrade, buttonsOf, goodsInPlay } from './buttons.ts';
import en from './messages/en.json';
import { mostTelling } from './most-telling.ts';
import { isAsked } from './situation.ts';
import { situationOf, wordsFor } from './testing/situations.ts';

const KNIGHTLY = { with: ['cities-and-knights'] };
const LOCALES = ['en', 'es', 'ko'];
const keyOf = (move) => JSON.stringify(move);
const legalIn = (options) => options.filter(({ legal }) => legal).map(({ move }) => move);

function byPointing(situation, aim) {
  return litPlaces(situation, aim).flatMap((place) =>
    legalIn(optionsAt(place, situation, aim)).flatMap((move) =>
      isLift(move) ? byPointing(situation, { lifted: move }) : move,
    ),
  );
}

function byButtons(situation) {
  const { pick, endTurn, ...lists } = buttonsOf(situation);
  const picked = GOODS.flatMap((good) => (pick?.limits[good] ? pick.movesFor({ [good]: 1 }) : []));
  return [...legalIn([...Object.values(lists).flat(), ...(endTurn ? [endTurn] : [])]), ...picked];
}

/** As many cards as the dialog insists on. */
function fullPick({ count, limits }, random) {
  const pool = GOODS.flatMap((good) => new Array(limits[good] ?? 0).fill(good));
  random.shuffle(pool);
  const cards = {};
  for (const good of pool.slice(0, count)) cards[good] = (cards[good] ?? 0) + 1;
  return cards;
}

function checkReach(game, situation) {
  const free = !isAsked(situation);
  const goods = free ? goodsInPlay(situation) : [];
  const trades = goods.flatMap((give) => goods.map((get) => bankTrade(give, get, situation)));
  const others = [...byButtons(situation), ...trades.filter((move) => !game.whyRefused(move))];
  const expected = situation.legal.map(keyOf).sort();
  const reached = (pointed) => [...new Set([...pointed, ...others].map(keyOf))].sort();
  expect(reached(byPointing(situation, {})), 'with bare hands').toEqual(expected);
  if (free) expect(reached(toolsOf(situation).flatMap((tool) => byPointing(situation, { tool })))).toEqual(expected);
}

function checkRefusals(game, situation, random) {
  const aim = isAsked(situation) ? {} : { tool: oneOf(random, [undefined, ...toolsOf(situation)]) };
  const place = oneOf(random, placesOf(situation.view.board, pointableKinds(situation, aim)));
  if (place && !litPlaces(situation, aim).includes(place)) {
    const meant = optionsAt(place, situation, aim).map(({ move }) => move);
    expect(mostTelling(game, meant, game.decider)?.why.reason ?? 'malformed', place).not.toBe('malformed');
  }
  const { pick, endTurn, ...lists } = buttonsOf(situation);
  for (const { move, legal } of [...Object.values(lists).flat(), ...(endTurn ? [endTurn] : [])])
    expect(game.whyRefused(move) === null, keyOf(move)).toBe(legal);
}

function checkWords(words, situation) {
  const { answers, purchases, cards, improvements } = buttonsOf(situation);
  const atPlaces = litPlaces(situation, {}).slice(0, 3);
  const groups = [answers, purchases, cards, improvements, ...atPlaces.map((place) => optionsAt(place, situation, {}))];
  expect(words.question({})).not.toMatch(RAW);
  for (const group of groups) {
    const labels = group.map(({ move }) => words.label(move));
    expect(labels.filter((label) => !label || RAW.test(label))).toEqual([]);
    expect(new Set(labels).size, labels.join(' | ')).toBe(labels.length);
  }
}

/** Plays at random, checks the controls at each move, and tells which moves and questions came up. */
function playChecked(game, steps, seen = new Set()) {
  const random = new Random().seed(game.seed, 'test');
  const voices = LOCALES.map((locale) => wordsFor(game, locale));
  for (let step = 0; step < steps && !game.over; step++) {
    const situation = situationOf(game);
    for (const { type } of situation.legal) seen.add(type);
    seen.add(situation.view.decision.question).add(situation.view.decision.kind);
    checkReach(game, situation);
    checkRefusals(game, situation, random);
    for (const voice of isAsked(situation) ? voices : [oneOf(random, voices)]) checkWords(voice(situation), situation);
    const seat = random.below(game.ruleset.players);
    expect(menuOf(scrambled(game, seat, random), seat), 'with other secrets').toEqual(menuOf(game, seat));

    const { pick } = buttonsOf(situation);
    const { decider } = game;
    if (pick) for (const move of pick.movesFor(fullPick(pick, random))) game.play(move, decider);
    else {
      const next = nextMove(game, random);
      game.play(next.move, next.seat);
    }
  }
  return seen;
}

const edited = (id, change) => {
  const scenario = { ...bundled(id), examples: [] };
  return read(JSON.stringify({ ...scenario, ...change(scenario) }));
};

/** Cards for all bring a game to its rarer moves within a few turns. */
const gifts = RESOURCES.map((resource) => ({ give: `'${resource}'`, amount: 2 }));
const BOUNTY = houseRules([{ id: 'bounty', when: 'turnStarted', do: gifts }]);
const bountiful = (id, overlays = [], settings = {}) =>
  edited(id, (scenario) => ({
    overlays: [...(scenario.overlays ?? []), BOUNTY, ...overlays],
    settings: { ...scenario.settings, ...settings },
  }));

describe('every legal move, and no other, can be made; every other says why not; nothing hidden shows', () => {
  test.each(BUNDLED_IDS)('in %s', (id) => {
    const scenario = bountiful(id);
    for (const setup of scenario.expansions?.['cities-and-knights'] ? [{}, KNIGHTLY] : [{}]) {
      const seen = playChecked(deal(compile(scenario, { players: scenario.layouts[0].players[0], ...setup }), id), 110);
      expect([...seen]).toEqual(expect.arrayContaining(['build', 'bankTrade', 'endTurn']));
    }
  });

  test.each(['specialBuilding', 'pairedPlayers'])('with %s', (betweenTurns) => {
    expect(playChecked(deal(compile(bountiful('base', [], { betweenTurns })), 1), 120)).toContain(betweenTurns);
  });

  test('with the library’s actions', () => {
    const scenario = bountiful('base', ['consolation', 'wonder'].map(libraryOverlay));
    expect(playChecked(deal(compile(scenario, { players: 3 }), 1), 120)).toContain('act');
  });

  test('with every card, and every question of Cities & Knights', () => {
    const rouse = { id: 'rouse', when: 'knightChanged', do: [{ announce: 'A knight stirs.' }] };
    const scenario = island(
      { '0,0': 'forest 5', '0,-1': 'fields 4', '1,-1': 'mountains 10', '-1,0': 'sea', '-2,0': 'sea' },
      {
        expansions: { seafarers: 'required', 'cities-and-knights': 'optional' },
        settings: { victoryPoints: 30 },
        overlays: [houseRules([rouse, { id: 'wave', action: 'Wave', do: [] }])],
      },
    );
    const handOf = (goods) => Object.fromEntries(goods.map((good) => [good, 4]));
    const roads = ['0,0,NE', '0,0,E', '0,0,SE', '1,0,NW', '0,1,NE'];
    const own = { cities: ['0,0,N'], settlements: ['-1,1,N'], roads, ships: ['-1,0,SE'] };
    const rival = { cities: ['1,1,S'], roads: ['0,1,E', '1,1,SW'] };
    const plain = [
      { ...own, hand: handOf(RESOURCES), cards: ['knight', 'roadBuilding', 'yearOfPlenty', 'monopoly'] },
      { ...rival, hand: handOf(RESOURCES) },
    ];
    const cards = Object.values(PROGRESS_DECKS)
      .flatMap(Object.keys)
      .filter((card) => !['printer', 'constitution'].includes(card));
    const knights = [{ at: '0,1,N', strength: 2, active: true }, { at: '1,0,N' }, { at: '0,0,S', strength: 3 }];
    const knightly = (strength) => [
      { ...own, hand: handOf(GOODS), cards, knights, improvements: { science: 3, politics: 3 } },
      {
        ...rival,
        hand: handOf(GOODS),
        cards: ['spy'],
        defenderPoints: 6,
        knights: [{ at: '1,0,S', strength, active: true }],
      },
    ];
    const seen = new Set(['offerTrade']);
    const gameAt = (setup, position) =>
      deal(compile(scenario, { players: 2, ...setup }), 1, {
        position: { robber: '0,0', ...position },
        scripted: true,
      });
    const after = (game, move) => {
      const next = game.clone();
      next.play(move);
      return next;
    };
    /** Follows each move that leads to a question not yet met. */
    function explore(game) {
      playChecked(game.clone(), 1, seen);
      for (const next of game.legalMoves().map((move) => after(game, move))) {
        const { kind, question = kind } = next.view('public').decision;
        if (!seen.has(question) || next.legalMoves().some(({ type }) => !seen.has(type))) explore(next);
      }
    }
    const barbarians = { position: 6, attacks: 1 };
    const landing = { type: 'roll', dice: [3, 4], event: 'ship' };
    explore(gameAt({}, { seats: plain }));
    explore(after(gameAt({}, { seats: plain }), { type: 'offerTrade', give: { ore: 1 }, get: { wool: 1 } }));
    explore(gameAt(KNIGHTLY, { seats: knightly(1), barbarians }));
    explore(gameAt(KNIGHTLY, { seats: knightly(1), barbarians, phase: 'roll' }));
    // Two who defend equally well draw a card each; with no knights, a city falls.
    explore(after(gameAt(KNIGHTLY, { seats: knightly(2), barbarians, phase: 'roll' }), landing));
    explore(after(gameAt(KNIGHTLY, { seats: [own, rival], barbarians, phase: 'roll' }), landing));
    expect([...MOVE_TYPES, ...Object.keys(en.question)].filter((name) => !seen.has(name))).toEqual([]);
  });
});

describe('a new overlay’s choice', () => {
  const tokens = {
    relic: {
      title: 'Relic',
      faceDown: true,
      faces: { crown: { count: 2, text: 'A crown' }, cup: { count: 4, text: 'A cup' } },
    },
  };
  function asking(choose, fields = {}) {
    const rules = [{ id: 'ask', action: 'Ask', do: [{ choose, as: 'chosen', optional: true, do: [], ...fields }] }];
    const seats = [
      { settlements: ['0,0,N'], tokens: [{ kind: 'relic', face: 'cup' }] },
      { tokens: [{ kind: 'relic', face: 'crown' }] },
    ];
    const position = { seats, tokens: { '1,0': ['relic', 'relic'] } };
    const game = deal(compile(island({}, { overlays: [houseRules(rules, { tokens })] }), { players: 2 }), 1, {
      position,
    });
    game.play({ type: 'act', action: 'ask' });
    playChecked(game.clone(), 1);
    const situation = situationOf(game);
    const words = wordsFor(game)(situation);
    const labelsOf = (options) => options.map(({ move }) => words.label(move));
    return {
      question: words.question({}),
      lit: litPlaces(situation, {}),
      buttons: labelsOf(buttonsOf(situation).answers),
      at: (place) => labelsOf(optionsAt(place, situation, {})),
    };
  }

  test.each([
    ['seats', ['Red', 'Blue']],
    ['resources', ['Lumber', 'Brick', 'Wool', 'Grain', 'Ore']],
    ['[2, 12]', ['2', '12']],
    ['[true, false]', ['Yes', 'No']],
    [{ stay: 'Stay put', flee: 'Run for it' }, ['Stay put', 'Run for it']],
    ["seats.flatMap(s => s.tokens('relic'))", ['Relic: A cup, from Red', 'Relic, face down, from Blue']],
    [
      "pile('supply').tokens('relic')",
      ['Relic, face down (number 1 from the top)', 'Relic, face down (number 2 from the top)'],
    ],
  ])('among %j has a button for each', (choose, labels) => {
    expect(asking(choose)).toMatchObject({
      question: 'Make your choice.',
      lit: [],
      buttons: [...labels, 'No, thanks'],
    });
  });

  test('among places lights them up', () => {
    const asked = asking('seat.buildings', { prompt: 'Which one?' });
    expect(asked).toMatchObject({ question: 'Which one?', lit: ['0,0,N'], buttons: ['No, thanks'] });
  });

  test('among tokens on the board lights their place, and tells them apart there', () => {
    const asked = asking("hexes.flatMap(h => h.tokens('relic'))");
    expect(asked.lit).toEqual(['1,0']);
    expect(asked.at('1,0')).toEqual([
      'Relic, face down (number 1 from the top)',
      'Relic, face down (number 2 from the top)',
    ]);
  });
});

test('a tool that cannot be used gives the reason that stands in the way', () => {
  const why = (tool, seat, phase = 'main') => {
    const game = deal(compile(island(), { players: 2 }), 1, { position: { phase, seats: [seat] } });
    return mostTelling(game, usesOf(tool, situationOf(game)), 0).why.reason;
  };
  const hand = { lumber: 1, brick: 1, wool: 1, grain: 2, ore: 3 };
  expect(why('settlement', { roads: ['0,0,E'] })).toBe('cannotPay');
  expect(why('settlement', { settlements: ['0,0,N'], roads: ['0,0,NE'], hand })).toBe('notConnected');
  expect(why('city', { hand })).toBe('needsSettlement');
  expect(why('city', { settlements: ['0,0,N'], hand }, 'roll')).toBe('rollFirst');
});
