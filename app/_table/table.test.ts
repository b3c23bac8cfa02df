import { describe, expect, test } from 'vitest';
import { bundled, changed } from '../../engine/rulebook/testing/books.ts';
import { extendHistory, highlightsOf } from './history.ts';
import { Table } from './table.ts';

const opening = (scenario, moves = []) => ({ scenario, players: 3, with: [], options: {}, seed: '1', moves });
const seated = (...players) => players.map((player) => ({ player }));
const botsAt = (scenario, bot) => new Table(opening(scenario), seated(bot, bot, bot));

function playedOut(table) {
  while (table.playBot());
  return table.news();
}

describe('a table', () => {
  test('tells each entry once, and the same game for the same seed', () => {
    const whole = playedOut(botsAt(bundled('base'), 'planner'));
    expect(whole.view.outcome.kind).toBe('finished');

    const table = botsAt(bundled('base'), 'planner');
    const told = [];
    while (told.at(-1)?.type !== 'ended') {
      table.advance();
      const { from, entries } = table.news();
      expect(from).toBe(told.length);
      expect(entries).not.toEqual([]);
      told.push(...entries);
    }
    expect(told).toEqual(whole.entries);
  });

  test('keeps secrets from the public, and retells the log to one who may see them', () => {
    const table = botsAt(bundled('treasure-islands'), 'random');
    for (let move = 0; move < 600; move++) table.playBot();
    const secretsIn = ({ entries, view }) => [
      entries.some((entry) => entry.type === 'stole' && entry.resource),
      view.seats.some(({ hand }) => hand),
      Object.values(view.board.hexes).some((hex) => hex.faceDown && hex.terrain),
    ];
    expect(secretsIn(table.news())).toEqual([false, false, false]);
    table.setManner({ showHidden: true });
    expect(secretsIn(table.news())).toEqual([true, true, true]);
  });

  test('stops after 1,000 turns', () => {
    const endless = changed('base', (scenario) => Object.assign(scenario, { settings: { victoryPoints: 99 } }));
    const { stalled, view, entries } = playedOut(botsAt(endless, 'random'));
    expect([stalled, view.outcome]).toEqual([true, null]);
    expect(entries.filter(({ type }) => type === 'turnStarted')).toHaveLength(1000);
  });
});

describe('the history', () => {
  const start = (turnNumber) => ({ type: 'turnStarted', seat: 0, turnNumber });
  const built = (at) => ({ type: 'built', seat: 0, piece: 'road', at, via: 'purchase' });
  const rolled = { type: 'rolled', seat: 0, dice: [3, 5] };

  test('is grouped by turn, however the entries arrive', () => {
    const early = extendHistory([], [built('0,0,E'), start(1)]);
    const later = extendHistory(early, [rolled, start(2)]);
    expect(later).toEqual([
      { entries: [built('0,0,E')] },
      { start: start(1), entries: [rolled] },
      { start: start(2), entries: [] },
    ]);
    expect(later[0]).toBe(early[0]);
  });

  test('leaves out the chances to build that were not taken', () => {
    const chance = (seat) => ({ type: 'phaseStarted', seat, phase: 'specialBuilding' });
    const [turn] = extendHistory([], [start(1), chance(1), chance(2), built('0,0,E'), chance(3), start(2)]);
    expect(turn.entries).toEqual([chance(2), built('0,0,E')]);
  });

  test('highlights the last placement, and the hexes rolled this turn', () => {
    const hexes = { '0,0': { number: 8 }, '1,0': { number: 9 }, '2,0': { number: 8, faceDown: true } };
    const turns = extendHistory([], [built('0,0,E'), built('1,0,E'), start(1), rolled]);
    expect(highlightsOf(turns, { board: { hexes } })).toEqual(['0,0', '1,0,E']);
    expect(highlightsOf(extendHistory(turns, [start(2)]), { board: { hexes } })).toEqual(['1,0,E']);
  });
});
