import { describe, expect, test } from 'vitest';
import { dealt } from '../../testing/match.ts';
import { city, endTurn, road, roll, settlement } from '../../testing/moves.ts';
import { corners, sides } from '../../testing/places.ts';
import { bundled, island } from '../../testing/scenarios.ts';

const C = corners('0,0');
const board = (fields) => island({ '0,0': 'forest 5', '0,-1': 'forest 10', '2,0': 'hills 4' }, fields);

/** Makes the first listed move until founding ends, and tells who placed what. */
function found(match) {
  while (match.decision?.kind === 'found') match.play(match.game.legalMoves()[0]);
  return match.log.filter(({ type }) => type === 'built').map(({ seat, piece }) => `${seat} ${piece}`);
}

/** Two players, with seat 1 about to place its second settlement. */
const secondRound = () =>
  dealt(board(), { players: 2 }).play(settlement('2,0,N'), road('2,0,NE'), settlement('2,0,S'), road('2,0,SE'));

test('goes round and back, a free settlement and road each time, and the first to place rolls first', () => {
  const match = dealt(board(), { players: 4 });
  expect(found(match)).toEqual([0, 1, 2, 3, 3, 2, 1, 0].flatMap((seat) => [`${seat} settlement`, `${seat} road`]));
  expect(match.view).toMatchObject({ turn: 0, turnNumber: 1, decision: { kind: 'roll', seats: [0] } });
});

test('a settlement needs no road and may stand on the coast, but keeps its distance', () => {
  const match = dealt(bundled('base'));
  expect(match.places('settlement')).toHaveLength(54);
  match.play(settlement(C.N), road('0,0,NE'));
  expect(match.places('settlement')).toHaveLength(50);
  expect([C.N, C.NE, C.SE].map((at) => match.refusal(settlement(at)))).toEqual(['occupied', 'tooClose', null]);
});

test('allows nothing else, and nobody else', () => {
  const match = dealt(board());
  expect([road('0,0,E'), city(C.N), roll(5), endTurn].map((move) => match.refusal(move))).toEqual([
    'wrongPiece',
    'wrongPiece',
    'otherDecision',
    'otherDecision',
  ]);
  expect(match.refusal(settlement(C.N), 1)).toBe('notYourDecision');
  expect(match.play(settlement(C.N)).refusal(settlement(C.S))).toBe('wrongPiece');
});

test('the second road must touch the second settlement, not the first', () => {
  const match = secondRound().play(settlement(C.N));
  expect(match.refusal(road(sides('2,0').SW))).toBe('notAtNewBuilding');
  expect(match.places('road')).toEqual(['0,-1,E', '0,-1,SE', '0,0,NE']);
});

test('only the second settlement earns cards: one for each producing hex, two of a kind included', () => {
  const match = secondRound();
  expect(match.each('hand')).toEqual([{}, {}]);
  expect(match.play(settlement(C.N)).each('hand')).toEqual([{}, { lumber: 2 }]);
  expect(match.view.bank.lumber).toBe(17);
});

describe('settings', () => {
  test('give the rounds, their order and their buildings', () => {
    const rounds = [{ reverse: true }, { piece: 'city' }, {}];
    const match = dealt(board({ settings: { founding: { rounds } } }), { players: 2 });
    expect(
      found(match)
        .filter((placed) => !placed.endsWith('road'))
        .join(),
    ).toBe('1 settlement,0 settlement,0 city,1 city,0 settlement,1 settlement');
    expect(match.each('points')).toEqual([4, 4]);
  });

  test('say which round earns cards, and a city earns no more than a settlement', () => {
    const match = dealt(board({ settings: { founding: { rounds: [{ piece: 'city', collect: true }] } } }));
    expect(match.play(city(C.S)).each('hand')[0]).toEqual({ lumber: 1 });
  });

  const confined = island(
    { '0,0': { terrain: 'desert', tags: ['home'] } },
    { settings: { founding: { areas: ['home'] } } },
  );

  test('confine the starting buildings to an area', () => {
    const match = dealt(confined);
    expect(match.places('settlement')).toEqual(Object.values(C).sort());
    expect(match.refusal(settlement('2,0,N'))).toBe('outsideFoundingArea');
  });

  test('that leave a player no room end the game, and say so', () => {
    const match = dealt(confined).play(settlement(C.N), road('0,0,NE'), settlement(C.S), road('0,0,SE'));
    expect(match.game.outcome).toEqual({ kind: 'noRoomToFound', seat: 2 });
  });

  test('cannot make anyone win before the first turn', () => {
    const match = dealt(board({ settings: { victoryPoints: 2 } }));
    expect(found(match)).toHaveLength(12);
    expect(match.winner).toBe(0);
  });
});
