import { describe, expect, test } from 'vitest';
import { entryFor } from '../../index.ts';
import { seeds, tally } from '../../testing/counts.ts';
import { position, RICH } from '../../testing/match.ts';
import {
  buyCard,
  discard,
  endTurn,
  monopolize,
  moveRobber,
  pick,
  playCard,
  road,
  roll,
  steal,
} from '../../testing/moves.ts';
import { corners, LINE, spur, Z } from '../../testing/places.ts';
import { island } from '../../testing/scenarios.ts';

const board = island();
const holding = (cards, red = {}, others = [], more = {}) => position(board, [{ cards, ...red }, ...others], more);

describe('buying', () => {
  test('takes the top card, in secret', () => {
    const match = holding([], { hand: RICH }, [], { deck: ['monopoly', 'knight'] }).play(buyCard());
    expect(match.view).toMatchObject({ deckSize: 24, seats: [{ cards: ['monopoly'] }, {}, {}] });
    expect([0, 1].map((viewer) => entryFor(match.log[0], viewer).card)).toEqual(['monopoly', undefined]);
  });

  test('empties a shuffled deck of 25, which played cards never refill', () => {
    const free = island({}, { settings: { costs: { card: {} } } });
    const buyAll = (seed) => position(free, [], { seed }).play(...seeds(25).map(() => buyCard()));
    const [match, other] = [buyAll(1), buyAll(2)];
    expect(tally(match.each('cards')[0])).toEqual({
      knight: 14,
      victoryPoint: 5,
      roadBuilding: 2,
      yearOfPlenty: 2,
      monopoly: 2,
    });
    expect(match.log).not.toEqual(other.log);
    match.passTo(0).play(roll(2), playCard('monopoly'), monopolize('ore'));
    expect([match.refusal(buyCard()), match.each('cardCount')[0]]).toEqual(['deckEmpty', 24]);
  });

  test('follows the deck of the scenario', () => {
    const match = holding([], { hand: RICH }, [], { options: { 'deck.knight': 0 } });
    expect([match.view.deckSize, match.refusal(buyCard('knight'))]).toEqual([11, 'impossibleOutcome']);
  });
});

describe('playing', () => {
  test('is once a turn, before the roll or after it', () => {
    const match = holding(['monopoly', 'knight'], {}, [], { phase: 'roll' }).play(
      playCard('monopoly'),
      monopolize('ore'),
    );
    expect(match.decision.kind).toBe('roll');
    expect(match.play(roll(2)).refusal(playCard('knight'))).toBe('oneCardPerTurn');
    expect(match.passTo(0).play(roll(2)).refusal(playCard('knight'))).toBeNull();
  });

  test("needs the card, and the player's own turn", () => {
    const match = holding([], {}, [{ cards: ['knight'] }]);
    expect([0, 1].map((seat) => match.refusal(playCard('knight'), seat))).toEqual(['cardNotHeld', 'notYourDecision']);
  });

  test('waits while a 7 is resolved, and a knight may follow it', () => {
    const match = holding(['knight'], { hand: { ore: 8 } }, [], { phase: 'roll' }).play(roll(7));
    expect(match.refusal(playCard('knight'))).toBe('otherDecision');
    expect(match.play(discard({ ore: 4 })).refusal(playCard('knight'))).toBe('otherDecision');
    expect(match.play(moveRobber('0,0'), playCard('knight'), moveRobber('1,0')).view.board.robber).toBe('1,0');
  });

  test('a new card waits for the next turn, when it may come before the roll', () => {
    const match = holding([], { hand: RICH }).play(buyCard('knight'));
    expect(match.refusal(playCard('knight'))).toBe('cardTooNew');
    expect(match.passTo(0).refusal(playCard('knight'))).toBeNull();
  });

  test('an older copy of a new card need not wait', () => {
    expect(holding(['knight'], { hand: RICH }).play(buyCard('knight')).refusal(playCard('knight'))).toBeNull();
  });
});

test('a knight moves the robber and steals, makes nobody discard, and stays face up', () => {
  const match = holding(['knight'], {}, [{ settlements: ['0,0,N'], hand: { ore: 9 } }], { robber: '2,0' });
  expect(match.play(playCard('knight')).refusal(moveRobber('2,0'))).toBe('mustMove');
  expect(match.play(moveRobber('0,0'), steal(1)).each('handSize')).toEqual([1, 8, 0]);
  expect(match.game.view(1).seats[0]).toMatchObject({ army: 1, cardCount: 0 });
});

describe('Road Building', () => {
  const card = playCard('roadBuilding');
  const roads = (count) => ({ roads: [...LINE, ...Z.slice(0, count - LINE.length).map(spur)] });

  test('gives a player with no cards two roads, one after the other, and no third', () => {
    const match = holding(['roadBuilding'], { settlements: [Z[0]] }).play(card);
    expect([road(LINE[1]), endTurn].map((move) => match.refusal(move))).toEqual(['notConnected', 'otherDecision']);
    expect(match.play(road(LINE[0]), road(LINE[1])).refusal(road(LINE[2]))).toBe('cannotPay');
  });

  test('gives one road to a player with one left, and none carries over', () => {
    const match = holding(['roadBuilding'], roads(14)).play(card, road(spur(Z[6])));
    expect([match.decision.kind, match.each('stock')[0].road]).toEqual(['main', 0]);
  });

  const hemmedIn = (rivalRoads) =>
    holding(['roadBuilding'], { settlements: [corners('3,0').NE] }, [{ roads: ['3,0,NE', ...rivalRoads] }]);

  test('gives one road when there is room for one, and none carries over', () => {
    expect(hemmedIn(['3,0,SE']).play(card, road('3,0,E')).decision.kind).toBe('main');
  });

  test('cannot be played without a road, or without room for one', () => {
    expect([holding(['roadBuilding'], roads(15)), hemmedIn(['3,0,E'])].map((match) => match.refusal(card))).toEqual([
      'nowhereToBuild',
      'nowhereToBuild',
    ]);
  });
});

describe('Year of Plenty', () => {
  const played = (rival = {}) =>
    holding(['yearOfPlenty'], { settlements: [Z[0]] }, [{ hand: rival }]).play(playCard('yearOfPlenty'));
  const ALL_BUT_ORE = { lumber: 19, brick: 19, wool: 19, grain: 19 };

  test('takes any two cards from the bank, to use at once', () => {
    expect(played().play(pick({ ore: 2 })).view.bank.ore).toBe(17);
    expect(
      played()
        .play(pick({ lumber: 1, brick: 1 }), road(LINE[0]))
        .each('handSize')[0],
    ).toBe(0);
    expect(played().refusal(pick({ ore: 3 }))).not.toBeNull();
  });

  test('takes only what the bank has', () => {
    const match = played({ ore: 18, wool: 19 });
    expect([{ wool: 1 }, { ore: 2 }, { ore: 1, grain: 1 }].map((cards) => match.refusal(pick(cards)))).toEqual([
      'bankLacks',
      'bankLacks',
      null,
    ]);
  });

  test('ends early when the bank runs out', () => {
    expect(played({ ...ALL_BUT_ORE, ore: 18 }).play(pick({ ore: 1 })).decision.kind).toBe('main');
    expect(played({ ...ALL_BUT_ORE, ore: 19 }).decision.kind).toBe('main');
  });
});

describe('Monopoly', () => {
  const named = (resource) =>
    holding(['monopoly'], { hand: { ore: 1 } }, [{ hand: { ore: 3, wool: 1 } }, { hand: { ore: 2 } }]).play(
      playCard('monopoly'),
      monopolize(resource),
    );

  test("takes every rival's cards of one resource", () => {
    expect(named('ore').each('hand')).toEqual([{ ore: 6 }, { wool: 1 }, {}]);
  });

  test('is spent even if it yields nothing', () => {
    expect(named('grain').view.seats[0]).toMatchObject({ handSize: 1, cardCount: 0 });
  });
});

test('a Victory Point card counts at once, unseen, and is never played', () => {
  const match = holding([], { hand: RICH }).play(buyCard('victoryPoint'));
  expect([0, 1].map((viewer) => match.game.view(viewer).seats[0].points)).toEqual([1, 0]);
  expect(match.passTo(0).refusal(playCard('victoryPoint'))).toBe('cardNotPlayable');
});
