import { parse } from 'jsonc-parser';
import { ID_PATTERN, type Text } from '../../scenario-schema/format/basics.ts';

/** What can be made out of a text even while it is broken. */
export interface Glance {
  readonly id?: string;
  readonly title?: Text;
  readonly format?: number;
}

function isText(value: unknown): value is Text {
  if (typeof value !== 'object' || value === null) return typeof value === 'string';
  return Object.values(value).every((version) => typeof version === 'string');
}

export function glanceAt(text: string): Glance {
  try {
    const { id, title, format } = parse(text, [], { allowTrailingComma: true }) ?? {};
    return {
      id: typeof id === 'string' && new RegExp(ID_PATTERN).test(id) ? id : undefined,
      title: isText(title) ? title : undefined,
      format: typeof format === 'number' ? format : undefined,
    };
  } catch {
    // Brackets nested thousands deep overflow the parser's stack.
    return {};
  }
}
