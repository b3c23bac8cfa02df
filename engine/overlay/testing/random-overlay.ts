/** Well-typed overlays at random, built from the vocabulary's own declarations, so that a new word is tried at once. */
import { knownNamesOf } from '../../../scenario-schema/check/known-names.ts';
import { COUNTER_OWNERS } from '../../../scenario-schema/format/overlay.ts';
import { EFFECTS } from '../../../scenario-schema/language/effects.ts';
import { GLOBALS, LIST_METHODS, MEMBERS } from '../../../scenario-schema/language/properties.ts';
import { EVENTS, FORBIDDABLE, QUANTITIES, STEPS } from '../../../scenario-schema/language/triggers.ts';
import { isList, itemType } from '../../../scenario-schema/language/types.ts';

const quoted = (list) => list.map((name) => `'${name}'`);

/** The board must have the areas `core` and `fog`, and the hex 0,0. */
const LEAVES = {
  ...Object.fromEntries(
    Object.entries(knownNamesOf({ layouts: [] }).lists).map(([type, list]) => [type, quoted(list)]),
  ),
  number: ['0', '1', '1', '2', '2', '3', '5', '8', '-1', '600', '1000000000', 'roll'],
  boolean: ['true', 'true', 'false'],
  game: ['game'],
  seat: ['game.current', 'seats.at(1)', 'seats.at(7)'],
  hex: ["hex('0,0')", 'game.robber', 'game.pirate', 'corners.first.hexes.first', 'hexes.find(h => h.faceDown)'],
  corner: ["corner('0,0,N')", 'game.current.buildings.first'],
  edge: ["edge('0,0,E')", 'game.current.roads.first', 'game.current.ships.first'],
  token: ["tokens('rune').first", "pile('supply').top('flag')"],
  pile: ["pile('bag')", "pile('supply')"],
  terrain: quoted(['gold', 'sea', 'desert', 'forest', 'marsh']),
  area: quoted(['core', 'fog']),
  kind: quoted(['rune', 'flag']),
  face: quoted(['low', 'high', 'plain']),
  signal: quoted(['ping']),
};
const VALUE_TYPES = ['number', 'boolean', 'seat', 'hex', 'corner', 'edge', 'token', 'resource'];

const WORDS = [
  ...Object.entries(GLOBALS).map(([name, word]) => ({ name, ...word })),
  ...Object.entries(MEMBERS).flatMap(([of, words]) =>
    Object.entries(words).map(([name, word]) => ({ of, name, ...word })),
  ),
];

class Writer {
  bound = 0;

  constructor(random) {
    this.random = random;
  }

  oneOf(items) {
    return items[this.random.below(items.length)];
  }

  chance(oneIn) {
    return this.random.below(oneIn) === 0;
  }

  word({ of, name, params, required = params?.length }, scope, depth) {
    const owner = of ? `${this.expression(of, scope, depth)}.` : '';
    if (name === 'counter') return `${owner}counter('${of}')`;
    const given = params?.slice(0, this.chance(2) ? required : undefined);
    return owner + name + (given ? `(${given.map((type) => this.expression(type, scope, depth))})` : '');
  }

  /** A method that gives `type`, or undefined when the one drawn cannot. */
  listMethod(type, scope, depth) {
    const [name, { takes, gives }] = this.oneOf(Object.entries(LIST_METHODS));
    const fits = { item: !isList(type), sameList: isList(type), mapped: isList(type) }[gives] ?? gives === type;
    if (!fits || !VALUE_TYPES.includes(itemType(type))) return undefined;
    const item = gives === 'item' || gives === 'sameList' ? itemType(type) : this.oneOf(VALUE_TYPES);
    const list = `${this.expression(`${item}[]`, scope, depth)}.${name}`;
    const plain = { item, index: 'number', sameList: `${item}[]` }[takes];
    if (takes === 'nothing') return list;
    if (plain) return `${list}(${this.expression(plain, scope, depth)})`;
    const body = { test: 'boolean', score: 'number', any: itemType(type), list: type }[takes];
    return `${list}(x${depth} => ${this.expression(body, { ...scope, [`x${depth}`]: item }, depth)})`;
  }

  operation(type, scope, depth) {
    const part = (of) => this.expression(of, scope, depth);
    if (type === 'number') return `(${part(type)} ${this.oneOf([...'++--*/%'])} ${part(type)})`;
    if (type !== 'boolean') return `(${part('boolean')} ? ${part(type)} : ${part(type)})`;
    const [operator, of] = this.oneOf([
      ['&&', type],
      ['||', type],
      ['<', 'number'],
      ['!=', this.oneOf(VALUE_TYPES)],
    ]);
    return `(${part(of)} ${operator} ${part(of)})`;
  }

  expression(type, scope, depth = 2) {
    const variables = Object.keys(scope).filter((name) => scope[name] === type);
    if (variables.length > 0 && this.chance(2)) return this.oneOf(variables);
    if (depth > 0 && !this.chance(4)) {
      const words = WORDS.filter((word) => word.type === type);
      const method = this.chance(2) && this.listMethod(type, scope, depth - 1);
      if (method) return method;
      if (this.chance(5) && VALUE_TYPES.includes(itemType(type))) return this.operation(type, scope, depth - 1);
      if (words.length > 0) return this.word(this.oneOf(words), scope, depth - 1);
    }
    if (type in LEAVES) return this.oneOf(LEAVES[type]);
    if (!isList(type)) return this.word(this.oneOf(WORDS.filter((word) => word.type === type)), scope, 0);
    return `[${this.expression(itemType(type), scope, 0)}, ${this.expression(itemType(type), scope, 0)}]`;
  }

  effect(scope, depth) {
    const [name, { params, binds }] = this.oneOf(Object.entries(EFFECTS));
    if (name === 'endGame' && !this.chance(5)) return this.effect(scope, depth);
    const variable = `v${this.bound++}`;
    const type = binds?.typeOf ? this.oneOf(VALUE_TYPES) : 'number';
    const owner = this.oneOf(COUNTER_OWNERS);
    const inner = binds?.reach === 'inside' ? { ...scope, [variable]: type } : scope;
    const nameOf = (of) => (of === 'counter' ? owner : this.oneOf(LEAVES[of]).slice(1, -1));
    const forms = {
      expression: ({ types, inner: isInner }, field) =>
        this.expression(field === 'of' ? owner : (this.oneOf(types) ?? type), isInner ? inner : scope),
      name: ({ of }) => nameOf(of),
      names: ({ of }) => [nameOf(of), nameOf(of)],
      cards: () => (this.chance(2) ? this.expression('resource', scope) : { ore: this.expression('number', scope) }),
      candidates: () => this.expression(`${type}[]`, scope),
      binding: () => variable,
      conditions: () => [this.expression('boolean', inner)],
      effects: (_, field) => this.effects(field === 'else' ? scope : inner, depth - 1),
      text: () => 'Words',
    };
    const isWanted = ([field, { optional, fallback }]) =>
      field === 'of' || fallback === 'seat' || (!(field === 'for' && 'of' in params) && (!optional || this.chance(2)));
    const fields = Object.entries(params).filter(isWanted);
    const effect = Object.fromEntries(fields.map(([field, each]) => [field, forms[each.form](each, field)]));
    if (binds?.reach === 'after') scope[variable] = type;
    return effect;
  }

  effects(variables, depth = 2) {
    const scope = { ...variables };
    return Array.from({ length: depth < 0 ? 0 : 1 + this.random.below(3) }, () => this.effect(scope, depth));
  }

  rule(id) {
    const triggers = { when: EVENTS, forbid: FORBIDDABLE, adjust: QUANTITIES, replace: STEPS };
    const shape = this.oneOf(['when', 'when', 'when', 'action', ...Object.keys(triggers)]);
    const [name, { variables, type }] = this.oneOf(
      Object.entries(triggers[shape] ?? { Act: { variables: { seat: 'seat' } } }),
    );
    const scope = { ...variables, ...(type && { value: type }) };
    const rule = {
      id,
      [shape]: name,
      ...((shape === 'forbid' || this.chance(2)) && { if: this.expression('boolean', scope) }),
    };
    if (shape === 'forbid') return rule;
    if (shape === 'adjust') return { ...rule, to: this.expression(type, scope) };
    const cost = shape === 'action' && { [this.oneOf(['wool', 'rune'])]: this.expression('number', scope, 1) };
    return { ...rule, ...(cost && { cost }), do: this.effects(scope) };
  }
}

export function randomOverlay(random) {
  const writer = new Writer(random);
  const face = (value) => ({ count: 3, value, do: writer.effects(STEPS.useToken.variables, 1) });
  return {
    id: 'random',
    title: 'Random',
    terrains: { marsh: { produces: 'any', ships: true } },
    piles: { bag: {} },
    tokens: {
      rune: { faceDown: true, pile: 'bag', faces: { low: face(1), high: face(9) } },
      flag: { faces: { plain: face(0) } },
    },
    counters: Object.fromEntries(COUNTER_OWNERS.map((of) => [of, { of, title: of }])),
    rules: Array.from({ length: 6 }, (_, index) => writer.rule(`rule${index}`)),
  };
}
