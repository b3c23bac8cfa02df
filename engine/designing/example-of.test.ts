import { describe, expect, test } from 'vitest';
import { playExample } from '../examples/run-example.ts';
import { compile, createBot, deal } from '../index.ts';
import { BUNDLED_IDS } from '../rulebook/testing/books.ts';
import { dealt, position } from '../testing/match.ts';
import { bundled, houseRules, island, read } from '../testing/scenarios.ts';
import { exampleStarts, finishExample, lastingPart, sketchExample } from './example-of.ts';
import { isAtRest, positionOf } from './position-of.ts';

const TABLES = BUNDLED_IDS.flatMap((id) => [
  [id, []],
  ...(bundled(id).expansions?.['cities-and-knights'] === 'optional' ? [[id, ['cities-and-knights']]] : []),
]);
const sorted = (moves) => moves.map((move) => JSON.stringify(move)).sort();
const whole = (sketch) => finishExample(sketch, 'Saved', sketch.refusals, sketch.expectations);

describe.each(TABLES)('a game of %s with %j', (id, expansions) => {
  test('is laid out again from its position, and its last turns make an example that holds', () => {
    const scenario = bundled(id);
    const game = deal(compile(scenario, { with: expansions }), 'round-trip');
    const bots = game.view('all').seats.map((_, seat) => createBot('planner', seat));
    const examples = [];
    for (let turn = 9; turn < 100; turn += 22) {
      while (!game.over && !(isAtRest(game) && game.inspect(({ turnNumber }) => turnNumber >= turn)))
        game.playBot(bots[game.decider]);
      if (!game.over) {
        const laid = deal(game.ruleset, game.seed, { position: positionOf(game) });
        expect(lastingPart(laid.view('all'))).toEqual(lastingPart(game.view('all')));
        // Tokens are numbered afresh, and their counters with them.
        expect(laid.save().table.sections.counters.toSorted()).toEqual(game.save().table.sections.counters.toSorted());
        expect(sorted(laid.legalMoves())).toEqual(sorted(game.legalMoves()));
      }
      const start = exampleStarts(game).find(({ phase }) => phase === 'roll');
      const sketch = sketchExample(game, start.at);
      if (sketch) examples.push(whole(sketch));
      // No step names what a Bishop steals.
      else
        expect(
          game
            .record()
            .moves.slice(start.at)
            .map(({ move }) => move.card),
        ).toContain('bishop');
      if (game.over) break;
    }
    expect(examples.length).toBeGreaterThanOrEqual(2);
    const saved = read(JSON.stringify({ ...scenario, examples })).examples;
    const { players, with: expansionsUsed = [] } = saved[0];
    expect([players, expansionsUsed]).toEqual([bots.length, expansions]);
    for (const example of saved) expect(playExample(example, () => game.ruleset).failure).toBeUndefined();
  });
});

test('an example starts after the last change by hand, names the roll, and keeps the refusals met', () => {
  const { game } = position(island({ '0,0': 'hills 5' }), []);
  game.change({ type: 'place', seat: 1, piece: 'city', at: '0,0,N' });
  game.change({ type: 'turn', seat: 1, phase: 'roll' });
  game.change({ type: 'nextRoll', dice: [1, 4] });
  game.play({ type: 'roll' });
  expect(exampleStarts(game)).toMatchObject([
    { at: 2, phase: 'roll', moves: 1 },
    { at: 4, phase: 'main', moves: 0 },
  ]);
  const sketch = sketchExample(game, 2, [{ at: 3, seat: 1, move: { type: 'endTurn' } }]);
  const changed = sketch.expectations.filter((each) => each.changed);
  expect(finishExample(sketch, 'A city collects two', sketch.refusals, changed)).toEqual({
    title: 'A city collects two',
    players: 3,
    seed: 0,
    position: { turn: 1, turnNumber: 2, phase: 'roll', seats: [{}, { cities: ['0,0,N'] }, {}] },
    steps: [
      { refused: { type: 'endTurn' }, because: 'rollFirst' },
      { move: { type: 'roll', dice: [1, 4] }, expect: ['seat(1).handSize == 2', "seat(1).hand('brick') == 2"] },
    ],
  });
});

test('founding can be an example', () => {
  const match = dealt(island()).play({ type: 'build', piece: 'settlement', at: '0,0,N' });
  const [start] = exampleStarts(match.game);
  expect(whole(sketchExample(match.game, start.at))).toMatchObject({ position: { phase: 'founding' } });
});

test('a refusal that rests on what was done before the start is left out', () => {
  const match = position(island(), [{ hand: { wool: 1, grain: 1, ore: 1 } }]).play({ type: 'buyCard', card: 'knight' });
  const attempts = [{ at: 1, seat: 0, move: { type: 'playCard', card: 'knight' } }];
  expect(sketchExample(match.game, 0, attempts).refusals).toMatchObject([{ step: { because: 'cardTooNew' } }]);
  expect(sketchExample(match.game, 1, attempts).refusals).toEqual([]);
});

test('moves that would go differently make no example', () => {
  const knightly = island({}, { expansions: { 'cities-and-knights': 'required' } });
  const match = position(knightly, [{ cities: ['0,0,N'], cards: ['crane'] }]);
  match.play({ type: 'playCard', card: 'crane' }, { type: 'improve', track: 'trade' });
  expect(sketchExample(match.game, 0)).not.toBeNull();
  expect(sketchExample(match.game, 1)).toBeNull();
});

test('what a scenario starts with may be gone, and a city may lie toppled', () => {
  const layout = { pieces: [{ settlements: ['0,0,N'], roads: ['0,0,NE'], hand: { ore: 2 } }] };
  const counters = { visits: { of: 'hex', perSeat: true } };
  const scenario = island({}, { layout, overlays: [houseRules([], { counters })] });
  const stated = {
    cleared: true,
    seats: [{ toppled: ['0,0,S'] }, {}, {}],
    spentCards: ['monopoly'],
    placeCounters: { '0,0': { visits: [0, 2, 1] } },
  };
  const { game, view } = dealt(scenario, { position: stated });
  expect(view.board.pieces).toEqual({ '0,0,S': { piece: 'settlement', seat: 0, toppled: true } });
  expect(view).toMatchObject({ deckSize: 24, bank: { ore: 19 } });
  expect(view.seats[0].stock).toMatchObject({ settlement: 5, city: 3, road: 15 });
  expect(positionOf(game)).toEqual({ turn: 0, phase: 'main', ...stated });
});
