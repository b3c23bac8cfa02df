/** The parts of the JSON Schema that govern a node of a parsed text, whatever the letter case of its keys. */
import type { Node } from 'jsonc-parser';
import { EFFECT_DEFINITION } from '../format/rule.ts';
import { plainSpelling } from './spellings.ts';

/** The keywords that the format uses to say what goes where. */
export interface Shape {
  readonly $ref?: string;
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly pattern?: string;
  readonly maxLength?: number;
  readonly required?: readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly propertyNames?: Shape;
  readonly additionalProperties?: Shape | boolean;
  readonly items?: Shape | readonly Shape[];
  readonly allOf?: readonly Shape[];
  readonly anyOf?: readonly Shape[];
  readonly if?: Shape;
  readonly then?: Shape;
  readonly else?: Shape;
}

export function allows({ type }: Shape, wanted: string): boolean {
  return typeof type === 'string' ? type === wanted : type?.includes(wanted) === true;
}

/** By the plain spelling of each key. */
export function membersOf({ type, children = [] }: Node): Map<string, Node | undefined> {
  const properties = type === 'object' ? children : [];
  return new Map(properties.map(({ children: [key, value] = [] }) => [plainSpelling(key.value), value]));
}

export function shapesFor(node: Node, root: Shape): Shape[] {
  if (!root.$ref && !root.if && !root.allOf) return [root];
  const members = membersOf(node);
  const meets = (condition: Shape): boolean =>
    (condition.anyOf?.some(meets) ?? allows(condition, node.type === 'number' ? 'integer' : node.type)) &&
    (condition.required ?? []).every((key) => {
      const member = members.get(key.toLowerCase());
      const tag = condition.properties?.[key].const;
      return member && (tag === undefined || plainSpelling(String(member.value)) === plainSpelling(String(tag)));
    });
  const within = (shape: Shape | undefined): Shape[] => {
    if (!shape) return [];
    if (shape.$ref) return within(EFFECT_DEFINITION);
    const branch = shape.if && (meets(shape.if) ? shape.then : shape.else);
    return [shape, ...(shape.allOf ?? []).flatMap(within), ...within(branch)];
  };
  return within(root);
}
