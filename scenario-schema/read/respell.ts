/**
 * Reads "Terrain" as "terrain", "8" as 8 and "wheat" as "fields". The parsed tree is changed and the text is not, so
 * problems and edits still find their places in what the author wrote.
 */
import type { Node } from 'jsonc-parser';
import { STANDARD_TERRAINS } from '../format/terrains.ts';
import type { Path } from '../problems/finding.ts';
import { allows, type Shape, shapesFor } from './shapes-for.ts';
import { inCaseOf, type Speller, spellerOf, unquoted } from './spellings.ts';

type Scalar = string | number | boolean;

export interface Respelling {
  /** A key or a value, which now holds what was meant. */
  readonly node: Node;
  readonly written: string;
}

const spellers = new WeakMap<Shape, Speller>();

/** For the keys of a table, or for the values of a text. */
function spellerFor(shape: Shape): Speller {
  let speller = spellers.get(shape);
  if (!speller) {
    const pattern = shape.pattern && new RegExp(shape.pattern);
    const known = shape.enum ?? Object.keys(shape.properties ?? {});
    speller = pattern ? (word) => inCaseOf(pattern, word) : spellerOf(known.filter((each) => typeof each === 'string'));
    spellers.set(shape, speller);
  }
  return speller;
}

function meaningOf(word: string, shape: Shape): Scalar | undefined {
  const bare = unquoted(word);
  // An option may be a choice called "true", but no name is a number.
  if (typeof bare === 'number' && isOptionValue(shape)) return bare;
  if (bare !== undefined) {
    const fits = shape.enum?.includes(bare) ?? allows(shape, typeof bare === 'number' ? 'integer' : 'boolean');
    if ((fits || shape.const === bare) && (!allows(shape, 'string') || isExpression(shape))) return bare;
  }
  return shape.enum || shape.pattern ? spellerFor(shape)(word) : undefined;
}

function isExpression(shape: Shape): boolean {
  return shape.maxLength !== undefined && (allows(shape, 'integer') || allows(shape, 'boolean'));
}

function isOptionValue(shape: Shape): boolean {
  return ['string', 'integer', 'boolean', 'array'].every((type) => allows(shape, type));
}

function shapeOfMember({ properties, additionalProperties: rest }: Shape, key: string): Shape | undefined {
  if (properties && Object.hasOwn(properties, key)) return properties[key];
  return typeof rest === 'object' ? rest : undefined;
}

function keysOf({ children = [] }: Node): Node[] {
  return children.flatMap((property) => property.children?.[0] ?? []);
}

function namesTerrain(path: Path): boolean {
  return (path.at(-1) === 'terrain' && path.at(-3) === 'hexes') || path.at(-2) === 'noRedOn';
}

class Respeller {
  readonly respellings: Respelling[] = [];
  private readonly path: (string | number)[] = [];
  private readonly terrains = STANDARD_TERRAINS.map(({ id }) => id);
  /** These wait until the file's own terrains are known, which may well be called "wheat". */
  private readonly terrainUses: Node[] = [];

  visit(node: Node, shape: Shape): void {
    if (node.type === 'string') this.visitText(node, shape);
    else if (node.type === 'array') this.visitList(node, shape);
    else if (node.type === 'object') this.visitTable(node, shape);
  }

  respellTerrains(): void {
    const speller = spellerOf(this.terrains);
    for (const node of this.terrainUses) {
      if (node.type === 'object') this.respellKeys(node, speller);
      else this.readAs(node, speller(node.value));
    }
  }

  private readAs(node: Node, meant: Scalar | undefined, isRemarkable: boolean = true): void {
    if (meant === undefined || meant === node.value) return;
    if (isRemarkable) this.respellings.push({ node, written: node.value });
    Object.assign(node, { value: meant });
  }

  /** Two keys that mean the same are left as they are, for the checks to report. */
  private respellKeys(table: Node, speller: Speller): void {
    const keys = keysOf(table);
    let taken: Set<string> | undefined;
    for (const key of keys) {
      const meant = speller(key.value);
      if (meant === undefined || meant === key.value) continue;
      taken ??= new Set(keys.map(({ value }) => value));
      if (!taken.has(meant)) this.readAs(key, meant);
      taken.add(meant);
    }
  }

  private visitText(node: Node, root: Shape): void {
    if (namesTerrain(this.path)) this.terrainUses.push(node);
    for (const shape of shapesFor(node, root)) {
      // "10" is a sound expression, so nothing is said. It is still read as 10, for the sake of the fingerprint.
      const isRemarkable = !isExpression(shape) && !isOptionValue(shape);
      if (typeof node.value === 'string') this.readAs(node, meaningOf(node.value, shape), isRemarkable);
    }
  }

  private visitList(node: Node, root: Shape): void {
    const items = shapesFor(node, root).find((shape) => shape.items)?.items;
    for (const [index, item] of (node.children ?? []).entries()) {
      this.descend(index, item, Array.isArray(items) ? items[index] : (items as Shape | undefined));
    }
  }

  private visitTable(node: Node, root: Shape): void {
    const shapes = shapesFor(node, root);
    for (const shape of shapes) {
      if (shape.properties || shape.propertyNames) this.respellKeys(node, spellerFor(shape.propertyNames ?? shape));
    }
    if (this.path.at(-1) === 'terrains') {
      if (this.path.at(-3) === 'regions') this.terrainUses.push(node);
      else for (const key of keysOf(node)) this.terrains.push(key.value);
    }
    for (const { children: [key, value] = [] } of node.children ?? []) {
      const holder = shapes.find((shape) => shapeOfMember(shape, key.value));
      this.descend(key.value, value, holder && shapeOfMember(holder, key.value));
    }
  }

  private descend(step: string | number, node: Node | undefined, shape: Shape | undefined): void {
    if (!node || !shape) return;
    this.path.push(step);
    this.visit(node, shape);
    this.path.pop();
  }
}

/** `knowsAllTerrains` is false for an overlay, whose board may use the terrains of others. */
export function respell(tree: Node, schema: object, knowsAllTerrains: boolean): Respelling[] {
  const respeller = new Respeller();
  respeller.visit(tree, schema);
  if (knowsAllTerrains) respeller.respellTerrains();
  return respeller.respellings.sort((a, b) => a.node.offset - b.node.offset);
}
