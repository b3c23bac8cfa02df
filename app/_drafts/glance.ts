import { parse } from 'jsonc-parser';
import { ID_PATTERN, type Text } from '../../scenario-schema/format/basics.ts';

/** What can be made out of a text even while it is broken. */
export interface Glance {
  readonly id?: string;
  readonly title?: Text;
  readonly summary?: Text;
  readonly authors?: readonly string[];
  readonly format?: number;
}

function isText(value: unknown): value is Text {
  if (typeof value !== 'object' || value === null) return typeof value === 'string';
  return Object.values(value).every((version) => typeof version === 'string');
}

/** The browser's own parser is many times faster, which tells in a list of hundreds. */
function parseLeniently(text: string): Record<string, unknown> | null | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return parse(text, [], { allowTrailingComma: true });
  }
}

export function glanceAt(text: string): Glance {
  try {
    const members = Object.entries(parseLeniently(text) ?? {}).map(([key, value]) => [key.toLowerCase(), value]);
    const { id, title, summary, authors, format }: Record<string, unknown> = Object.fromEntries(members);
    return {
      id: typeof id === 'string' && new RegExp(ID_PATTERN).test(id) ? id : undefined,
      title: isText(title) ? title : undefined,
      summary: isText(summary) ? summary : undefined,
      authors: Array.isArray(authors) ? authors.filter((author) => typeof author === 'string') : undefined,
      format: typeof format === 'number' ? format : undefined,
    };
  } catch {
    // Brackets nested thousands deep overflow the parser's stack.
    return {};
  }
}
