import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelHexes } from '../geometry/labels.ts';
import { overlayWith } from '../testing/scenarios.ts';
import { completeAt, helpAt, matchingEntries } from './complete.ts';
import { scopeAt } from './scope-at.ts';

const scenario = overlayWith(
  {
    options: { mood: { type: 'choice', choices: { calm: 'Calm', wild: 'Wild' }, default: 'calm' } },
    tokens: { chest: { faces: { empty: { count: 1 }, full: { count: 1 } } } },
    piles: { hoard: {} },
    counters: { fame: { of: 'seat' }, storms: { of: 'game' } },
    rules: [{ id: 'find', when: 'revealed', do: [{ place: 'chest', on: 'hex' }, { give: 'hex.resource' }] }],
  },
  {},
  { regions: { isles: {} } },
);
const RULE = ['overlays', 0, 'rules', 0];
const condition = scopeAt(scenario, [...RULE, 'if']);
const labels = labelHexes(['0,0', '1,0']);

/** ^ stands for the caret. */
function complete(marked, field = condition) {
  const source = marked.replace('^', '');
  const found = completeAt(field, source, marked.indexOf('^'), labels);
  const entries = matchingEntries(found, (entry) => entry.place?.hex ?? '');
  const apply = ({ insert, after = '' }) =>
    `${source.slice(0, found.start)}${insert}^${after}${source.slice(found.end)}`;
  return { names: entries.map(({ name }) => name), first: entries[0] && apply(entries[0]) };
}

test.each([
  ['se^', 'seat^'],
  ['seat.poi^', 'seat.points^'],
  ['seat.poi^nts > 3', 'seat.points^ > 3'],
  ['seat.han^', 'seat.hand(^)'],
  ["seat.han^('ore')", "seat.hand^('ore')"],
  ['seat.hand(^)', "seat.hand('lumber'^)"],
  ["seat.hand('o^", "seat.hand('ore'^"],
  ["hex.has('^) && hex.in('isles')", "hex.has('chest'^) && hex.in('isles')"],
  ["hex.terrain == 'fo^x'", "hex.terrain == 'forest'^"],
  ['hex.neighbors.so^', 'hex.neighbors.some(h => ^)'],
  ['hexes.some(h => h.neighbors.so^', 'hexes.some(h => h.neighbors.some(h2 => ^)'],
  ['seat.cities.some(^', 'seat.cities.some(c => ^'],
  ['hexes.some(spot => sp^', 'hexes.some(spot => spot^'],
  ['hexes.map(h => h.corners.first).some(c => !c.wal^', 'hexes.map(h => h.corners.first).some(c => !c.walled^'],
  ['nonsense(1) && roll > 3 ? min(1, seat.arm^', 'nonsense(1) && roll > 3 ? min(1, seat.army^'],
  ['pil^', "pile('^')"],
  ["hex == hex('A2^')", "hex == hex('1,0'^)"],
])('%s becomes %s', (typed, completed) => {
  expect(complete(typed).first).toBe(completed);
});

test.each([
  ["mood == '^", ['calm', 'wild']],
  ["hex.top('chest').face != '^'", ['empty', 'full']],
  ["pile('^", ['supply', 'hoard']],
  ["corners.first.within(2, '^", ['isles']],
  ["seat.counter('^", ['fame']],
  ["game.counter('^", ['storms']],
  ["pile('hoard').^", ['has', 'count', 'tokens', 'top']],
  ['hexes.some(spot => true) && spo^', []],
  ['roll.^', []],
  ['nonsense.^', []],
  ['roll ^', []],
  ['roll > 1^', []],
  ["hex.in('isles'^", []],
])('%s offers %j', (typed, names) => {
  expect(complete(typed).names).toEqual(names);
});

test('the field decides what comes first, and what is known before the deal', () => {
  expect(complete("'w^", scopeAt(scenario, [...RULE, 'do', 1, 'give'])).names).toEqual(['wool']);
  expect(complete('^', scopeAt(scenario, [...RULE, 'do', 1, 'to'])).first).toBe('seat^');
  const setting = complete('^', scopeAt(scenario, ['settings', 'victoryPoints'])).names;
  expect(setting).toEqual(['players', 'min', 'max', 'abs', 'uses', 'true', 'false', 'null']);
});

test.each([
  ['se^at.won', { kind: 'variable', type: 'seat' }],
  ['se^at(0).won', { kind: 'function', signature: 'seat(number)' }],
  ["seat.h^and('ore') > oops", { word: { label: 'Cards of a resource' } }],
  ["seat.hand('o^re')", { kind: 'name', type: 'resource' }],
  ['seat.cities.some(^c => c.walled)', { kind: 'variable', type: 'corner' }],
  ['seat.cities.some(c => ^c.walled)', { kind: 'variable', type: 'corner' }],
  ["edge('1,^0,W').land", { place: { hex: 'A1', direction: 'E' } }],
])('the help at %s', (marked, entry) => {
  expect(helpAt(condition, marked.replace('^', ''), marked.indexOf('^'), labels)?.entry).toMatchObject(entry);
});

test('any text gets an answer whose span holds the caret', () => {
  const pieces = 'seat hexes constructor . .some( h => ( ) [ ] \' " , ? : == && ! 1 = { ` é 한 $'.split(' ');
  const sources = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 10 }).map((each) => each.join(''));
  const property = fc.property(sources, fc.nat(), (source, at) => {
    const offset = at % (source.length + 1);
    const { start, end } = completeAt(condition, source, offset);
    helpAt(condition, source, offset);
    return start <= offset && offset <= end && end <= source.length;
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
