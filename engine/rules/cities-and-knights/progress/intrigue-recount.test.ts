import { describe, expect, test } from 'vitest';
import { asked, idle, onBareLand, Y } from '../../../testing/knightly.ts';
import { choose, playCard } from '../../../testing/moves.ts';
import { LINE, path, Z } from '../../../testing/places.ts';

describe('Longest Road waits for the retreat that Intrigue forces', () => {
  /** Red is two points short. Blue's knight cuts Red's six roads, and can go round to cut them again. */
  const displaced = () =>
    onBareLand([
      { cards: ['intrigue'], roads: LINE.slice(0, 6), defenderPoints: 11 },
      { knights: [idle(Z[4])], roads: path(Z[4], Y[3], Y[2], Y[1], Z[2]) },
    ]).play(playCard('intrigue'), choose(Z[4]));

  test('so nobody wins while the knight is in the air', () => {
    const match = displaced();
    expect([match.game.over, match.view.holders.longestRoute]).toEqual([false, null]);
    expect(asked(match)).toEqual(['retreat', 1]);
  });

  test('and stays unclaimed if the knight cuts the line again', () => {
    const match = displaced().play(choose(Z[2]));
    expect([match.game.over, match.each('routeLength')[0], match.entries('awardMoved')]).toEqual([false, 4, []]);
  });

  test('and is won if the knight goes elsewhere', () => {
    const match = displaced().play(choose(Y[2]));
    expect([match.game.over, match.view.holders.longestRoute]).toEqual([true, 0]);
  });
});
