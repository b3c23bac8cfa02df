import { describe, expect, it } from 'vitest';
import { replay } from '../../index.ts';
import { recordGame } from '../../playtest/playtest.ts';
import { compile } from '../../setup/compile.ts';
import { NORTH, SOUTH } from '../../testing/knightly.ts';
import { position } from '../../testing/match.ts';
import { accept, city, decline, endTurn, offer } from '../../testing/moves.ts';
import { Z } from '../../testing/places.ts';
import { bundled, houseRules, island } from '../../testing/scenarios.ts';
import { createBot } from '../bots.ts';
import { movesOf, nextMove } from '../testing/watching.ts';

const HEXES = { '0,0': 'mountains 8', '0,-1': 'fields 6' };
const BOARD = island(HEXES);
/** It lacks one ore for a city, and has no use for its lumber. */
const SAVER = { settlements: [Z[5]], hand: { grain: 2, ore: 2, lumber: 2 } };
const MINER = { hand: { ore: 3 } };
const nearlyWon = (sites, hand) => ({ cities: sites, hand });

describe('the offers of the planner', () => {
  const turnOf = (match, answer, bot = createBot('planner', 1)) => movesOf(match.game, bot, () => answer);
  const offersIn = (moves) => moves.filter(({ type }) => type === 'offerTrade');

  it('give a spare card for the one that it lacks, which it then builds with', () => {
    expect(turnOf(position(BOARD, [SAVER, MINER]), accept).slice(0, 2)).toEqual([
      offer({ lumber: 1 }, { ore: 1 }),
      city(Z[5]),
    ]);
  });

  it('are bettered once, and then left alone for some rounds', () => {
    const match = position(BOARD, [SAVER, MINER]);
    const bot = createBot('planner', 1);
    expect(turnOf(match, decline, bot)).toEqual([
      offer({ lumber: 1 }, { ore: 1 }),
      offer({ lumber: 2 }, { ore: 1 }),
      endTurn,
    ]);
    const later = [1, 2, 3].map(() =>
      offersIn(turnOf(match.passTo(0).play({ type: 'roll', dice: [1, 1] }), decline, bot)),
    );
    expect(later.map(({ length }) => length)).toEqual([0, 0, 2]);
  });

  it('never ask for a good that the bank shows nobody to hold', () => {
    expect(turnOf(position(BOARD, [SAVER, { hand: { wool: 3 } }]), decline)).toEqual([endTurn]);
  });

  it('pass over a seat that is about to win', () => {
    const leader = nearlyWon(NORTH, { ore: 3 });
    expect(turnOf(position(BOARD, [SAVER, leader, MINER]), accept)[0]).toEqual(offer({ lumber: 1 }, { ore: 1 }, 2));
    expect(turnOf(position(BOARD, [SAVER, leader, nearlyWon(SOUTH, { ore: 3 })]), accept)).toEqual([endTurn]);
  });

  it.each([
    ['a setting', { settings: { playerTrades: false } }],
    ['an overlay', { overlays: [houseRules([{ id: 'embargo', forbid: 'offerTrade', if: 'true' }])] }],
  ])('are not made when %s forbids them', (_, fields) => {
    expect(turnOf(position(island(HEXES, fields), [SAVER, MINER]), accept)).toEqual([endTurn]);
  });

  it('are made and taken in whole games, at most two in a turn, and their records replay', () => {
    const ruleset = compile(bundled('base'), { players: 4 });
    for (const index of [0, 1, 2]) {
      const record = recordGame(ruleset, { bots: ['planner'], seed: 'trades', maxTurns: 400 }, index);
      const types = record.moves.map(({ move }) => move.type);
      const turns = types.join(' ').split('endTurn');
      expect(Math.max(...turns.map((turn) => turn.split('offerTrade').length - 1))).toBeLessThanOrEqual(2);
      expect(types).toContain('acceptTrade');
      expect(replay(record).outcome.kind).toBe('finished');
    }
  });
});

describe('the answers of the planner', () => {
  const RICH_IN_ALL = { ore: 2, brick: 2, wool: 2 };
  const answerTo = (give, get, maker = { hand: RICH_IN_ALL }, seat = SAVER) => {
    const { game } = position(BOARD, [maker, seat]).play(offer(give, get, 1));
    return nextMove(game, createBot('planner', 1));
  };

  it('take a card that it needs for one or two that it does not', () => {
    expect(answerTo({ ore: 1 }, { lumber: 1 })).toEqual(accept);
    expect(answerTo({ ore: 1 }, { lumber: 2 })).toEqual(accept);
  });

  it('keep the cards that it is saving up', () => {
    expect(answerTo({ brick: 2 }, { grain: 1 })).toEqual(decline);
  });

  it('refuse to be fleeced for a card that it needs', () => {
    const hoarder = { ...SAVER, hand: { ...SAVER.hand, lumber: 3 } };
    expect(answerTo({ ore: 1 }, { lumber: 3 }, undefined, hoarder)).toEqual(decline);
  });

  it('refuse a seat that is about to win', () => {
    expect(answerTo({ ore: 1 }, { lumber: 1 }, nearlyWon(NORTH, RICH_IN_ALL))).toEqual(decline);
  });
});
