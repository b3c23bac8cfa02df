/** A small board with something of everything, and ways to ask a game about itself in the overlay language. */
import { checkExpression } from '../../../scenario-schema/check/expression.ts';
import { knownNamesOf } from '../../../scenario-schema/check/known-names.ts';
import { Scope } from '../../../scenario-schema/check/scope.ts';
import { isList, itemType } from '../../../scenario-schema/language/types.ts';
import { STEP_BUDGET } from '../../core/fault.ts';
import { ALL_SEEING } from '../../core/ids.ts';
import { position } from '../../testing/match.ts';
import { corners, sides } from '../../testing/places.ts';
import { houseRules, scenarioOf } from '../../testing/scenarios.ts';
import { judge } from '../compiled-rule.ts';
import { compileExpression } from '../evaluate.ts';

/** The corners and the sides of the forest in the middle. */
export const AT = corners('0,0');
export const SIDE = sides('0,0');

/**
 *          pasture (4)
 *   gold 10    forest 8    hills 5    [mountains 6]    [fields]    desert
 *                     sea
 */
const HEXES = {
  '1,-1': { terrain: 'pasture', number: 4, numberFaceDown: true },
  '-1,0': 'gold 10',
  '0,0': { terrain: 'forest', number: 8, tags: ['core'] },
  '1,0': { terrain: 'hills', number: 5, tags: ['core'] },
  '2,0': { terrain: 'mountains', number: 6, faceDown: true },
  '3,0': { terrain: 'fields', region: 'fog' },
  '4,0': { terrain: 'desert', tags: ['core'] },
  '0,1': 'sea',
};

const PARTS = {
  piles: { bag: {} },
  tokens: {
    rune: {
      faceDown: true,
      pile: 'bag',
      faces: {
        low: { count: 6, value: 1, do: [{ give: { wool: 1 } }] },
        high: { count: 6, value: 5, do: [{ give: { ore: 1 } }] },
      },
    },
    flag: { faces: { plain: { count: 3 } } },
  },
  counters: {
    trace: { of: 'game', title: 'Trace' },
    fame: { of: 'seat', title: 'Fame', start: 2 },
    wear: { of: 'hex' },
    visits: { of: 'corner', perSeat: true },
    toll: { of: 'edge' },
    charge: { of: 'token' },
  },
};

export const scenarioWith = (rules, { overlay, ...fields } = {}) =>
  scenarioOf(HEXES, {
    expansions: { seafarers: 'required' },
    overlays: [houseRules(rules, { ...PARTS, ...overlay })],
    layout: {
      regions: { fog: { faceDown: true, numbering: 'pile', numbers: { 9: 1 } } },
      harbors: { [SIDE.SE]: 'ore' },
    },
    ...fields,
  });

/** Seat 0 has rolled. Each of `seats` and `more` is as in a position. */
export const gameWith = (rules, seats = [], more = {}) => position(scenarioWith(rules), seats, more);

/** The game after seat 0 has set these effects off. They run in an `if`, so that the action is always on offer. */
export const after = (effects, seats, more, otherRules = []) =>
  gameWith([{ id: 'do', action: 'Do', do: [{ if: true, do: effects }] }, ...otherRules], seats, more).play({
    type: 'act',
    action: 'do',
  });

/** An effect that appends a digit to the counter `trace`, to show the order in which things happen. */
export const mark = (digit) => ({ set: 'trace', to: `game.counter('trace') * 10 + ${digit}` });
export const traceOf = (match) => match.view.counters.trace;

/** An expression's value as a person would write it: names, numbers, and null. */
export function ask({ game }, source, viewer = ALL_SEEING) {
  const { figures, overlays, grid, catalog } = game.ruleset;
  const scope = Scope.root(knownNamesOf(figures.scenario), []).forRule({});
  const expr = checkExpression(source, [], scope, []);
  if (!expr) throw new Error(`${source}: ${JSON.stringify(scope.findings)}`);
  const type = itemType(expr.type);
  const written = (value) => {
    if (type === 'number' || type === 'boolean') return value;
    if (value === -1) return null;
    if (type in grid.names) return grid.names[type][value] ?? 'frame';
    return type === 'seat' || type === 'token' ? value : catalog.names.nameOf(type, value);
  };
  const value = game.inspect((table) => {
    table.stepsLeft = STEP_BUDGET;
    return judge(table, 'test', viewer, compileExpression(expr, overlays.vocabulary), []);
  });
  return isList(expr.type) ? value.map(written) : written(value);
}

/** The ruleset, made to work every expression out each time. */
export function withoutMemory(ruleset) {
  ruleset.overlays.vocabulary.memory.room = 0;
  return ruleset;
}
