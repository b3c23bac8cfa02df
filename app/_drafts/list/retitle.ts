import { type Node, parseTree } from 'jsonc-parser';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { glanceAt } from '../glance.ts';

function splice(text: string, offset: number, length: number, insert: string): string {
  return text.slice(0, offset) + insert + text.slice(offset + length);
}

function memberOf({ children = [] }: Node, key: string): Node | undefined {
  return children.find((property) => property.children?.[0].value.toLowerCase() === key)?.children?.[1];
}

function withMember(text: string, object: Node, key: string, json: string): string {
  const space = /^\s*/.exec(text.slice(object.offset + 1))?.[0];
  return splice(text, object.offset + 1, 0, `${space}"${key}": ${json}${object.children?.length ? ',' : ''}`);
}

/** A string that lacks its closing quote has swallowed the rest of its line, which must not go with it. */
function withString(text: string, node: Node, json: string): string | undefined {
  const written = text.slice(node.offset, node.offset + node.length);
  const next = text.slice(node.offset + node.length);
  const whole = /^"(?:[^"\\]|\\.)*"$/.test(written) && /^\s*(?:[,}/"]|$)/.test(next);
  return whole ? splice(text, node.offset, node.length, json) : undefined;
}

function rewrite(text: string, json: string, language: string): string | undefined {
  const root = parseTree(text, [], { allowTrailingComma: true });
  if (root?.type !== 'object') return undefined;
  const title = memberOf(root, 'title');
  if (!title) return withMember(text, root, 'title', json);
  if (title.type !== 'object') return withString(text, title, json);
  const translation = memberOf(title, language);
  return translation ? withString(text, translation, json) : withMember(text, title, language, json);
}

/** Changes the title in one language and nothing else, in broken text too. Undefined if the break is in the way. */
export function retitle(text: string, title: string, language: string): string | undefined {
  try {
    const changed = rewrite(text, JSON.stringify(title), language);
    return changed !== undefined && textIn(glanceAt(changed).title, language) === title ? changed : undefined;
  } catch {
    // Nested too deep for the parser.
    return undefined;
  }
}
