import { describe, expect, test } from 'vitest';
import { tally } from '../../../testing/counts.ts';
import { AFTER_AN_ATTACK, asked, BEFORE_ROLL, onBareLand, realm } from '../../../testing/knightly.ts';
import { position } from '../../../testing/match.ts';
import { choose, dice, endTurn, pass, playCard } from '../../../testing/moves.ts';
import { houseRules } from '../../../testing/scenarios.ts';

const DECKS = {
  science: {
    alchemist: 2,
    crane: 2,
    engineer: 1,
    inventor: 2,
    irrigation: 2,
    medicine: 2,
    mining: 2,
    printer: 1,
    roadBuilding: 2,
    smith: 2,
  },
  trade: {
    commercialHarbor: 2,
    masterMerchant: 2,
    merchant: 6,
    merchantFleet: 2,
    resourceMonopoly: 4,
    tradeMonopoly: 2,
  },
  politics: {
    bishop: 2,
    constitution: 1,
    deserter: 2,
    diplomat: 2,
    intrigue: 2,
    saboteur: 2,
    spy: 3,
    warlord: 2,
    wedding: 2,
  },
};
const FOUR = ['spy', 'bishop', 'merchantFleet', 'mining'];
const GATE = dice(1, 1, 'trade');
const trader = (more) => ({ improvements: { trade: 1 }, ...more });
const drawn = (match, viewer) => match.entries('cardDrawn', viewer).map(({ card }) => card);

/** Seat 0 draws on every roll, with no limit to what it keeps. */
function drawing(track, count, { cards = [], seed } = {}) {
  const options = { 'citiesAndKnights.progressLimit': 54 };
  const match = onBareLand([{ improvements: { [track]: 1 }, cards }], { options, seed });
  for (const card of cards) match.play(playCard(card), choose('ore'));
  for (let turn = 0; turn < count; turn++) match.play(endTurn, dice(1, 1, track));
  return match;
}

describe('the decks', () => {
  test.each(Object.keys(DECKS))('hold the eighteen cards of %s, shuffled, and then give nothing', (track) => {
    const [first, second] = [0, 1].map((seed) => drawn(drawing(track, 20, { seed })));
    expect(tally(first)).toEqual(DECKS[track]);
    expect(second).not.toEqual(first);
  });

  test('take a played card at the bottom, and are not shuffled again', () => {
    const cards = drawn(drawing('trade', 18, { cards: ['merchantFleet'] }));
    expect([tally(cards), cards.at(-1)]).toEqual([DECKS.trade, 'merchantFleet']);
  });

  test('are drawn from in turn order, until they are empty', () => {
    const all = Object.entries(DECKS.trade).flatMap(([card, count]) => new Array(count).fill(card));
    const match = onBareLand([trader({ cards: all.slice(2) }), trader(), trader()], { ...BEFORE_ROLL, turn: 1 });
    expect(match.play(GATE).entries('cardDrawn')).toMatchObject([{ seat: 1 }, { seat: 2 }]);
  });

  test('show a drawn card to its owner alone, and its deck to all', () => {
    const match = onBareLand([{}, trader()], { ...BEFORE_ROLL, deck: ['merchant'] }).play(GATE);
    expect([1, 0, 'public'].map((viewer) => drawn(match, viewer))).toEqual([['merchant'], [undefined], [undefined]]);
    expect(match.entries('cardDrawn', 0)[0].track).toBe('trade');
    expect([1, 0].map((viewer) => match.game.view(viewer).seats[1].cards)).toEqual([['merchant'], undefined]);
  });
});

describe('playing', () => {
  test('is for any number of cards after the roll, even one just drawn', () => {
    const match = onBareLand([trader({ cards: ['merchantFleet'] })], { ...BEFORE_ROLL, deck: ['merchantFleet'] });
    expect(match.refusal(playCard('merchantFleet'))).toBe('rollFirst');
    match.play(GATE, playCard('merchantFleet'), choose('ore'), playCard('merchantFleet'), choose('wool'));
    expect(match.refusal(playCard('merchantFleet'))).toBe('cardNotHeld');
  });

  test("is for one's own turn", () => {
    expect(onBareLand([{}, { cards: FOUR }]).refusal(playCard('merchantFleet'), 1)).toBe('notYourDecision');
  });

  test.each(
    Object.values(DECKS)
      .flatMap(Object.keys)
      .filter((card) => !['alchemist', 'printer', 'constitution', 'merchantFleet'].includes(card)),
  )('is refused for %s when all can see that it would do nothing', (card) => {
    const match = onBareLand([{ cards: [card] }], { ...AFTER_AN_ATTACK, options: { robber: false } });
    expect(match.refusal(playCard(card))).toBe('noEffect');
  });

  test('spends a card that fails on hidden hands', () => {
    const match = onBareLand([{ cards: ['resourceMonopoly'] }, { hand: { wool: 1 } }]);
    match.play(playCard('resourceMonopoly'), choose('ore'));
    expect([match.each('cards')[0], match.each('hand')[0]]).toEqual([[], {}]);
  });
});

describe.each([
  ['printer', 'science'],
  ['constitution', 'politics'],
])('the %s', (card, track) => {
  test("is shown at once on anyone's turn for a point, outside the hand and its limit", () => {
    const match = onBareLand([{}, { improvements: { [track]: 1 }, cards: FOUR }], { ...BEFORE_ROLL, deck: [card] });
    const seen = match.play(dice(1, 1, track)).game.view('public').seats[1];
    expect(seen).toMatchObject({ points: 1, cardCount: 4, knightly: { shownCards: [card] } });
    expect([asked(match)[0], match.entries('cardShown', 'public')[0].card]).toEqual(['main', card]);
  });

  test('cannot be played, or taken by a Spy', () => {
    expect(onBareLand([{ cards: [card] }]).refusal(playCard(card))).toBe('cardNotHeld');
    expect(onBareLand([{ cards: ['spy'] }, { cards: [card] }]).refusal(playCard('spy'))).toBe('noEffect');
  });
});

describe('a fifth card', () => {
  const fifth = (turn) =>
    onBareLand([trader({ cards: FOUR })], { ...BEFORE_ROLL, turn, deck: ['merchant'] }).play(GATE);

  test('off turn forces any one of the five out at once, in secret', () => {
    const match = fifth(1);
    expect([asked(match), match.choices]).toEqual([['discardProgress', 0], [...FOUR, 'merchant'].sort()]);
    expect(match.refusal(pass)).toBe('mustChoose');
    expect(match.play(choose('spy')).view.knightly.progressDecks.politics).toBe(17);
    expect([0, 1].map((viewer) => match.entries('cardDiscarded', viewer)[0].card)).toEqual(['spy', undefined]);
    expect(asked(match)).toEqual(['main', 1]);
  });

  test("on one's own turn may be kept until its end", () => {
    const match = fifth(0);
    expect([asked(match)[0], asked(match.play(endTurn))]).toEqual(['main', ['discardProgress', 0]]);
    expect([asked(match.play(choose('mining'))), match.each('cardCount')[0]]).toEqual([['roll', 1], 4]);
  });

  test('may be played away, and with four nobody discards', () => {
    const match = fifth(0).play(playCard('merchantFleet'), choose('ore'));
    expect([match.refusal(choose('spy')), asked(match.play(endTurn))]).toEqual(['notAsked', ['roll', 1]]);
  });

  test('that a rule gives as the turn ends is not kept either', () => {
    const overlays = [houseRules([{ id: 'gift', when: 'turnEnded', do: [{ drawCard: 1 }] }])];
    const match = position(realm({}, { overlays }), [{ cards: FOUR }]).play(endTurn, choose('trade'));
    expect(asked(match)).toEqual(['discardProgress', 0]);
  });
});
