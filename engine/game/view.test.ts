import { describe, expect, it } from 'vitest';
import { position } from '../testing/match.ts';
import { houseRules, island } from '../testing/scenarios.ts';
import { describeDeal } from './dealt.ts';

const HEXES = { '0,0': { terrain: 'fields', number: 5, tags: ['plain'] }, '2,0': 'forest 9' };

function gameWith(condition, to = 0) {
  const overlays = [houseRules([{ id: 'blight', adjust: 'production', if: condition, to }])];
  return position(island(HEXES, { overlays }), [{ hand: { ore: 1 } }, { hand: { wool: 1 } }]).game;
}

const barren = (game, viewer = 'public') =>
  Object.entries(game.view(viewer).board.hexes).flatMap(([name, hex]) => (hex.barren ? name : []));

describe('a barren hex', () => {
  it.each([
    ["hex.terrain == 'fields'", 0, ['0,0']],
    ['true', 0, ['0,0', '2,0']],
    ['true', 2, []],
    ["piece == 'city'", 0, []],
    ['seat == seats.first', 0, []],
    ['corner == hex.corners.first', 0, []],
    ['true', '1 / (value - 1)', []],
  ])('is one that would produce, and pays no settlement: if %s, to %s', (condition, to, expected) => {
    expect(barren(gameWith(condition, to))).toEqual(expected);
  });

  it('is judged without changing the game', () => {
    const game = gameWith('true');
    const before = structuredClone(game.save());
    expect(barren(game, 'all')).toHaveLength(2);
    expect(game.save()).toEqual(before);
    expect([...game.table.applied]).toEqual([0]);
  });

  it('is no part of the description of a deal, and neither are tags', () => {
    expect(describeDeal(gameWith('true')).hexes['0,0']).toEqual({ terrain: 'fields', number: 5 });
  });
});
