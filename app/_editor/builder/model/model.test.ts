import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../../../engine/setup/check-scenario.ts';
import { bundled } from '../../../../engine/testing/scenarios.ts';
import { faultAt, scopeAt } from '../../../../scenario-schema/assist/scope-at.ts';
import { RULE_SHAPE_NAMES } from '../../../../scenario-schema/format/rule.ts';
import { EFFECT_NAMES } from '../../../../scenario-schema/language/effects.ts';
import { EVENTS } from '../../../../scenario-schema/language/triggers.ts';
import { faultsOf, overlayWith } from '../../../../scenario-schema/testing/scenarios.ts';
import { defaultFor, leadsTo, settle, stepsOf, withItem } from './chain.ts';
import { groupOf, printClause } from './clauses.ts';
import { fitToCounter, newEffect, stored } from './effects.ts';
import { CONDITION, LIST_TYPES } from './offers.ts';
import { renameAfter, renameInRule, renameRule, swapping, wordsMet } from './renaming.ts';
import { lostParts, reshaped, retrigger, TRIGGERS } from './shapes.ts';
import { addStarter, STARTERS } from './starters.ts';
import { linksOf, printLinks } from './syntax.ts';

const PARTS = {
  options: { mood: { type: 'choice', default: 'calm', choices: { calm: 'Calm', wild: 'Wild' } } },
  tokens: { chest: { faces: { empty: { count: 1 } } } },
  counters: { visits: { of: 'hex', perSeat: true }, storms: { of: 'game' }, fame: { of: 'seat' } },
};
const RULE = ['overlays', 0, 'rules', 0];
const PLACES = { hex: ['0,0'], corner: ['0,0,N'], edge: ['0,0,E'] };

function withRules(rules, parts = PARTS) {
  const scenario = overlayWith({ ...parts, rules });
  if (parts === PARTS) scenario.layouts[0].hexes['0,0'].tags = ['east'];
  return scenario;
}
const withRule = (rule, parts) => withRules([{ id: 'one', ...rule }], parts);
const settingAt = (scenario, ...path) => ({
  scope: scopeAt(scenario, [...RULE, ...path]).scope,
  places: (kind) => PLACES[kind],
});

describe('expressions', () => {
  test.each([
    '(value + 1) * 2',
    'value - (roll - 1)',
    'value + 2 * -3',
    "area('east').filter(h => h.red && h.land).first.counter('visits', seat) >= 2",
  ])('%s is put together as it was', (source) => {
    expect(printLinks(linksOf(source))).toBe(source);
  });

  test.each(['a && (b || !c) && !(d == 1)', '!(a && b)', '(a ? b : c) || (d && e)', 'a ==', '!!a'])(
    'so is the condition %s',
    (source) => {
      expect(printClause(groupOf(source))).toBe(source);
    },
  );

  test('rows that are not edited keep their text', () => {
    const group = groupOf('roll>=10 && piece==="city"');
    const clauses = group.clauses.with(0, { not: true, source: 'roll == 2' });
    expect(printClause({ ...group, clauses })).toBe('!(roll == 2) && piece==="city"');
  });

  const scenario = withRule({ when: 'built', do: [] });
  const setting = settingAt(scenario, 'if');

  test.each([
    ['roll >= 10', 1, '<', 'roll < 10'],
    ['roll >= 10', 0, 'players', 'players >= 10'],
    ['roll >= 10', 0, 'corner', "corner.in('east')"],
    ["corner.has('chest')", 0, 'edge', "edge.has('chest')"],
    ["corner.has('chest')", 1, '.count()', "corner.count('chest') >= 1"],
    ['corner.coastal', 0, 'seat', 'seat.points >= 1'],
    ['corner.coastal', 0, 'mood', "mood == 'calm'"],
  ])('in %s, menu %i set to %s gives %s', (source, index, key, expected) => {
    const links = linksOf(source);
    expect(settle(links.with(index, { key, args: links[index].args }), index, CONDITION, setting)).toBe(expected);
  });

  test('a token leads to the lists of its hex', () => {
    const slot = { types: LIST_TYPES };
    const carrying = withItem(setting, 'load', { type: 'token' });
    const steps = stepsOf('load.hex.neighbors', slot, carrying);
    expect(steps.map(({ offer }) => leadsTo(offer, slot, carrying))).toEqual([true, true, true]);
    expect(settle(linksOf('load'), 0, slot, carrying)).toMatch(/^load\.hex\./);
  });

  test('"Each as" goes on from a list to one value', () => {
    const [slot] = stepsOf('hexes.map(hex => hex)', { types: LIST_TYPES }, setting)[1].slots;
    const body = settle(linksOf("hex.tokens('chest')"), 1, slot, withItem(setting, 'hex', slot.item));
    const faultOf = (each) => faultAt(scenario, [...RULE, 'let', 'it'], `hexes.map(hex => ${each})`);
    expect(faultOf("hex.tokens('chest')")).toBeDefined();
    expect([body, faultOf(body)]).toEqual(["hex.tokens('chest').length", undefined]);
  });

  test('whatever is picked from the menus passes the check, and is shown as menus again', () => {
    const slots = [
      CONDITION,
      { types: LIST_TYPES },
      { types: [] },
      ...['number', 'seat', 'hex', 'token', 'resource'].map((type) => ({ types: [type] })),
    ];
    const picks = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 6, maxLength: 6 });
    const walk = fc.property(fc.constantFrom(...slots), picks, (slot, choices) => {
      let source = defaultFor(slot, setting);
      for (const [position, choice] of choices) {
        const steps = stepsOf(source, slot, setting);
        const index = position % steps.length;
        const offers = steps[index].offers.filter((offer) => leadsTo(offer, slot, setting));
        const link = { key: offers[choice % offers.length].key, args: steps[index].args };
        source = settle(steps.with(index, link), index, slot, setting);
        expect(source, link.key).toBeDefined();
        if (source !== 'null') expect(faultAt(scenario, [...RULE, 'let', 'it'], source), source).toBeUndefined();
      }
    });
    fc.assert(walk, { seed: 5, numRuns: 150 });
  });

  test('before the deal, only what is known then is offered', () => {
    const early = settingAt(scenario, 'enabled');
    const [{ offers }] = stepsOf('players > 3', CONDITION, early);
    expect(offers.filter(({ group }) => group !== 'names').map(({ key }) => key)).toEqual([
      'mood',
      'players',
      'uses()',
      'min()',
      'max()',
      'abs()',
    ]);
  });

  test('a number is stored bare only where the format allows it', () => {
    const amount = { types: ['number'], range: [0, 1000] };
    expect(['7', '1001', '-1', '07', '', 'true', '1.5'].map((text) => stored(text, amount))).toEqual([
      7,
      '1001',
      '-1',
      '07',
      '',
      'true',
      '1.5',
    ]);
    expect([stored('true', CONDITION), stored('7', { types: ['resource'] })]).toEqual([true, '7']);
  });
});

describe('a new effect', () => {
  const effectsFor = (when, parts) => {
    const setting = settingAt(withRule({ when, do: [] }, parts), 'do', 0);
    return EFFECT_NAMES.map((name) => newEffect(name, setting, 'Hello'));
  };

  test('is valid, of whatever kind and on whatever event', () => {
    const rules = Object.keys(EVENTS).map((when) => ({ id: when, when, do: effectsFor(when) }));
    expect(rules.flatMap((rule) => EFFECT_NAMES.filter((_, index) => !rule.do[index]))).toEqual([]);
    expect(faultsOf(withRules(rules))).toEqual([]);
  });

  test('is withheld where the scenario lacks what it would name', () => {
    const effects = effectsFor('built', {});
    const withheld = EFFECT_NAMES.filter((_, index) => !effects[index]);
    expect(withheld.join(' ')).toBe('place move put keep claim release remove flip show turn use stackNumbers add set');
    expect(faultsOf(withRule({ when: 'built', do: effects.filter(Boolean) }, {}))).toEqual([]);
  });

  test.each([
    ['turnStarted', { claim: "tokens('chest').filter(token => token.owner == null)" }],
    ['turnStarted', { keep: "tokens('chest').find(token => token.owner == null)" }],
    ['turnStarted', { release: "seat.claimed('chest')" }],
    ['turnStarted', { put: "pile('supply').top('chest')", on: 'seat' }],
    ['turnStarted', { move: 'chest', from: "pile('supply')", to: 'seat' }],
    ['built', { claim: "corner.tokens('chest')" }],
    ['built', { put: "pile('supply').top('chest')", on: 'corner' }],
  ])('asks for nothing that is so already, and shows as menus: on %s, %j', (when, expected) => {
    const setting = settingAt(withRule({ when, do: [] }), 'do', 0);
    const [name] = Object.keys(expected);
    const effect = newEffect(name, setting, '');
    expect(effect).toEqual(expected);
    expect(stepsOf(effect.from ?? effect[name], { types: [] }, setting)).toBeDefined();
  });

  test("follows its counter's owner", () => {
    const setting = settingAt(withRule({ when: 'revealed', do: [] }), 'do', 0);
    const effect = newEffect('add', setting, '');
    const on = (to) => fitToCounter(Object.assign(effect, { to }), setting) && { ...effect };
    expect(on('visits')).toEqual({ add: 1, to: 'visits', of: 'hex', for: 'seat' });
    expect(on('fame')).toEqual({ add: 1, to: 'fame', of: 'seat' });
    expect(on('storms')).toEqual({ add: 1, to: 'storms' });
  });
});

describe('shapes', () => {
  const rule = { id: 'one', text: 'Hi', when: 'rolled', if: 'roll > 9', do: [{ pick: 1 }] };

  test('an untouched rule is valid with every shape and trigger, and has nothing to lose', () => {
    const bare = RULE_SHAPE_NAMES.map((shape) => reshaped({ id: 'one', when: 'built', do: [] }, shape, 'Go'));
    const rules = bare.flatMap((each, index) =>
      Object.keys(TRIGGERS[RULE_SHAPE_NAMES[index]] ?? { action: 1 }).map((trigger) => {
        const copy = { ...each, id: `${trigger}${index}` };
        retrigger(copy, trigger);
        return copy;
      }),
    );
    expect(faultsOf(withRules(rules))).toEqual([]);
    expect(bare.flatMap((each) => RULE_SHAPE_NAMES.flatMap((shape) => lostParts(each, shape, 'Go')))).toEqual([]);
  });

  test('a change keeps what it can, and names what it cannot', () => {
    const action = reshaped(rule, 'action', 'Go');
    expect(action).toEqual({ id: 'one', text: 'Hi', action: 'Go', perTurn: 1, if: 'roll > 9', do: [{ pick: 1 }] });
    expect(lostParts(rule, 'action', 'Go')).toEqual([]);
    expect(lostParts({ ...action, action: 'Dig', cost: { ore: 1 } }, 'forbid', 'Go')).toEqual(['action', 'cost', 'do']);
  });

  test('a value that was worked on stays when the quantity changes', () => {
    const adjusting = { id: 'one', adjust: 'points', to: 'value * 2' };
    retrigger(adjusting, 'won');
    expect(adjusting).toEqual({ id: 'one', adjust: 'won', to: 'value * 2' });
  });
});

describe('renaming', () => {
  test('reaches what reads a name, and no property, call, quoted name, text or other branch', () => {
    const inside = (name) => [
      { announce: 'hex' },
      { if: `${name}.in('hex') && token.hex == hex('0,0')`, do: [{ give: { ore: `${name}.pips` } }] },
    ];
    const list = (name) => [
      { choose: 'hex.neighbors', as: name, where: `${name}.red`, do: inside(name), else: [{ reveal: 'hex' }] },
      { reveal: 'hex' },
    ];
    const effects = list('hex');
    renameAfter(effects, 0, swapping('hex', 'spot'));
    expect(effects).toEqual(list('spot'));
  });

  test('reaches the effects after a die, and all of a rule', () => {
    const ruleWith = (die, sum) => ({
      id: 'one',
      action: 'sum',
      let: { [sum]: 'roll', twice: `${sum} * 2` },
      cost: { ore: sum },
      do: [{ rollDie: sum, as: die }, { pick: `${die} + hexes.count(h => h.red)` }],
    });
    const rule = ruleWith('die', 'sum');
    renameAfter(rule.do, 0, swapping('die', 'luck'));
    renameInRule(rule, swapping('sum', 'total'));
    expect(rule).toEqual(ruleWith('luck', 'total'));
    expect(wordsMet(rule, renameInRule)).toEqual(expect.arrayContaining(['h', 'luck', 'twice']));
  });

  test('of a rule reaches the examples', () => {
    const exampleOf = (id) => ({
      rule: `mine/${id}`,
      steps: [{ refused: { type: 'act', action: `mine/${id}` }, because: id }],
    });
    const overlay = { id: 'mine', rules: [{ id: 'dig' }] };
    const scenario = { overlays: [overlay], examples: [exampleOf('dig'), exampleOf('other')] };
    renameRule(scenario, overlay, overlay.rules[0], 'delve');
    expect([overlay.rules[0].id, scenario.examples]).toEqual(['delve', [exampleOf('delve'), exampleOf('other')]]);
  });
});

test.each(['base', 'treasure-islands'])('every starting point can be added twice to %s', (id) => {
  const scenario = { ...structuredClone(bundled(id)), examples: [] };
  const overlay = { id: 'mine', title: 'Mine' };
  scenario.overlays = [...(scenario.overlays ?? []), overlay];
  const words = { title: 'Rule', text: () => 'Text', chest: 'Chest', chestFace: 'A card' };
  for (const starter of [...STARTERS, ...STARTERS]) addStarter(scenario, overlay, starter, words);
  expect(checkScenario(JSON.stringify(scenario)).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(Object.keys(overlay.tokens ?? {})).toEqual(id === 'base' ? ['chest'] : []);
});
