import { escaped } from '../../picture/markup.ts';

/** Markup that may be written as it is. Any plain string is text, and is escaped. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | false | undefined | readonly Content[];

export function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (typeof content === 'string') return escaped(content);
  return content ? content.map(markupOf).join('') : '';
}

export function tag(
  name: string,
  attributes: Readonly<Record<string, string | undefined>>,
  ...content: Content[]
): Html {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escaped(value)}"`,
  );
  return new Html(`<${name}${written.join('')}>${markupOf(content)}</${name}>`);
}
