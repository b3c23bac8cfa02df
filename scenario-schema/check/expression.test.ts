import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordFinding } from '../problems/messages.ts';
import { overlayWith } from '../testing/scenarios.ts';
import { checkExpression } from './expression.ts';
import { knownNamesOf } from './known-names.ts';
import { Scope } from './scope.ts';

const scenario = overlayWith({
  tokens: { shell: { faces: { pearl: { count: 1 } } } },
  counters: { tide: { of: 'game' }, visits: { of: 'hex', perSeat: true } },
});

function check(source, types = []) {
  const findings = [];
  const scope = Scope.root(knownNamesOf(scenario), findings).forRule({ seat: 'seat', corner: 'corner' });
  return { expr: checkExpression(source, types, scope, []), findings };
}

describe('types', () => {
  test.each([
    ['1 + 2 * -roll % 3', 'number'],
    ["seat.hand('ore') >= 2 && !seat.won", 'boolean'],
    ["'sea' === hex('0,0').terrain", 'boolean'],
    ['null != game.robber', 'boolean'],
    ['roll > 7 ? null : seat', 'seat'],
    ["['ore', 'wool']", 'resource[]'],
    ['seats.flatMap(s => s.buildings).filter(c => c != corner)', 'corner[]'],
    ['hexes.most(h => h.neighbors.sum(h => h.pips)).first', 'hex'],
    ["seat(0).count('shell') + game.counter('tide') + hexes.first.counter('visits', seat)", 'number'],
  ])('%s is a %s', (source, type) => expect(check(source)).toMatchObject({ expr: { type }, findings: [] }));

  test('multiplication binds before addition', () => {
    expect(check('1 + 2 * 3').expr).toMatchObject({ operator: '+', left: { value: 1 }, right: { operator: '*' } });
  });

  test('an edge gets its one name', () => {
    expect(check("edge('1,0,W')").expr.args).toMatchObject([{ type: 'edge', name: '0,0,E' }]);
  });

  test('a number is no condition', () => {
    expect(check('roll', ['boolean']).findings).toMatchObject([{ code: 'notCondition' }]);
  });
});

describe('a fault points at its word', () => {
  test.each([
    ['1 + rol', 'unknownWord', 'rol', 'roll'],
    ['seat.pionts > 2', 'unknownMember', 'pionts', 'points'],
    ['seats.fliter(s => s.won)', 'unknownMember', 'fliter', 'filter'],
    ["seat.hand('oar')", 'unknownName', "'oar'", 'ore'],
    ['seat.hand(ore)', 'unquotedName', 'ore'],
    ["hex('9,9')", 'badPlace', "'9,9'"],
    ["hex('0,0,N')", 'badPlace', "'0,0,N'"],
    ['hex.number', 'unknownWord', 'hex'],
    ['roll = 7', 'assignment', 'roll = 7'],
    ['roll + seat', 'wrongType', 'seat'],
    ['roll == null', 'wrongType', 'null'],
    ['1.5', 'notWhole', '1.5'],
    ['1e10', 'notWhole', '1e10'],
    ['seat.hand', 'mustBeCalled', 'hand'],
    ['seats.length()', 'cannotBeCalled', 'length'],
    ['min(1)', 'wrongArguments', 'min(1)'],
    ['seats.some(true)', 'needsArrow', 'true'],
    ['seats.some(async s => true)', 'needsArrow', 'async s => true'],
    ['seats.map(s => s.roads)', 'listOfLists', 's.roads'],
    ['seats == seats', 'listsNotComparable', 'seats == seats'],
    ["seat.counter('tide')", 'wrongCounterOwner', "seat.counter('tide')"],
    ["hexes.first.counter('visits')", 'counterNeedsSeat', "hexes.first.counter('visits')"],
    ['roll >', 'expressionUnfinished', 'roll >'],
    ['roll 7', 'expressionSyntax', '7'],
  ])('%s is %s', (source, code, marked, suggestion) => {
    const { expr, findings } = check(source);
    expect(expr).toBeUndefined();
    expect(findings.map((each) => [each.code, source.slice(each.span.start, each.span.end), each.suggestion])).toEqual([
      [code, marked, suggestion],
    ]);
  });
});

describe('nothing but the vocabulary can be reached', () => {
  test.each([
    'globalThis',
    'constructor',
    'this',
    'seat.constructor',
    'seats.__proto__',
    "seat['points']",
    "import('fs')",
    'new Date()',
    '(() => 1)()',
    '`a`',
    '/a/',
    '1n',
    'roll++',
    '2 ** 3',
    'roll; roll',
    'roll, roll',
    '[...seats]',
    'seats.some(s => { return true })',
  ])('%s is refused', (source) => expect(check(source).findings).toHaveLength(1));

  test.each([
    ['brackets', `${'('.repeat(900)}1${')'.repeat(900)}`],
    ['brackets after a comment that closes some', `/*${')'.repeat(900)}*/${'['.repeat(1000)}`],
    ['arrows', `${'a=>'.repeat(600)}1`],
    ['properties', `seat${'.a'.repeat(990)}`],
    ['a megabyte', '1+'.repeat(500_000)],
  ])('a tower of %s is one fault', (_, source) => expect(check(source).findings).toHaveLength(1));

  test('the longest chains that fit are checked', () => {
    expect(check(`${'1+'.repeat(999)}1`).expr.type).toBe('number');
    expect(check(`${'!'.repeat(1996)}true`).expr.type).toBe('boolean');
  });

  test('any soup of words gives a typed expression or one sentence', () => {
    const atoms = "seat seats roll hex s null 1 'ore' '0,0' .filter .hand .first .won ( ) [ ] , ! - == && ? : =>";
    const soup = fc.array(fc.constantFrom(...atoms.split(' ')), { maxLength: 8 });
    const holds = (words) => {
      const { expr, findings } = check(words.join(' '));
      expect(findings.map(wordFinding)).toHaveLength(expr ? 0 : 1);
    };
    fc.assert(fc.property(soup, holds), { seed: 1, numRuns: 2000 });
  });
});
