import { describe, expect, test } from 'vitest';
import { position, RICH } from '../../testing/match.ts';
import { buyCard, city, endTurn, monopolize, playCard, road, roll, settlement } from '../../testing/moves.ts';
import { LINE, path, spur, Z, zigzag } from '../../testing/places.ts';
import { island } from '../../testing/scenarios.ts';

const S = zigzag(-3, 2, 9);
const SOUTH = path(...S);
const board = island();
const EIGHT_POINTS = { cities: ['-1,-2,N', '0,-2,N', '1,-2,N', '2,-2,N'] };

test('the score adds up buildings, awards and cards', () => {
  const red = { settlements: [Z[0]], cities: [Z[2]], roads: LINE.slice(0, 5), army: 3, cards: ['victoryPoint'] };
  expect(position(board, [red]).each('points')[0]).toBe(1 + 2 + 2 + 2 + 1);
});

test('the tenth point wins at once, and nothing more can be done', () => {
  const match = position(board, [{ ...EIGHT_POINTS, roads: LINE.slice(0, 2), hand: RICH }, {}, { cities: [S[0]] }]);
  expect(match.play(settlement(Z[0])).game.over).toBe(false);
  expect(match.play(settlement(Z[2])).game.outcome).toEqual({ kind: 'finished', winner: 0, ranking: [0, 2, 1] });
  expect([match.refusal(endTurn, 0), match.game.legalMoves(0), match.decision]).toEqual(['gameOver', [], null]);
});

test('Victory Point cards win on the turn they are bought, even after another card, and are then shown', () => {
  const match = position(board, [{ ...EIGHT_POINTS, hand: RICH, cards: ['monopoly'] }]);
  match.play(playCard('monopoly'), monopolize('ore'), buyCard('victoryPoint'), buyCard('victoryPoint'));
  expect([match.winner, match.game.view(1).seats[0].points]).toEqual([0, 10]);
});

test('a knight wins before the roll and before the robber moves', () => {
  expect(
    position(board, [{ ...EIGHT_POINTS, army: 2, cards: ['knight'] }], { phase: 'roll' }).play(playCard('knight'))
      .winner,
  ).toBe(0);
});

test('the first free road wins before the second is placed', () => {
  const match = position(board, [{ ...EIGHT_POINTS, roads: LINE.slice(0, 4), cards: ['roadBuilding'] }]);
  expect(match.play(playCard('roadBuilding'), road(LINE[4])).winner).toBe(0);
});

describe("a player who reaches ten on another's turn", () => {
  /** Seat 0 cuts the road of seat 1, and so hands the award to seat 2. */
  const handedOver = () =>
    position(board, [
      { roads: [spur(Z[2])], hand: RICH },
      { roads: LINE.slice(0, 6), hand: RICH },
      { ...EIGHT_POINTS, roads: SOUTH.slice(0, 5) },
    ]).play(settlement(Z[2]));

  test('wins when their own turn starts, before the roll', () => {
    const match = handedOver().play(endTurn, roll(2));
    expect([match.each('points')[2], match.game.over]).toEqual([10, false]);
    expect(match.play(endTurn).winner).toBe(2);
  });

  test('does not win if the points are lost before then', () => {
    const match = handedOver().play(endTurn, roll(2), road(LINE[6]), road(LINE[7]), endTurn);
    expect(match.decision).toEqual({ kind: 'roll', seats: [2] });
  });
});

test('a player who has ten points in a position wins with any move, even the one that ends the turn', () => {
  expect(position(board, [{ ...EIGHT_POINTS, army: 3 }]).play(endTurn).winner).toBe(0);
});

test('the scenario sets the target', () => {
  const won = (victoryPoints) =>
    position(board, [{ settlements: [Z[0]], hand: RICH }], { options: { victoryPoints } }).play(city(Z[0])).game.over;
  expect([won(2), won(3)]).toEqual([true, false]);
});
