import { Icon } from '../format/basics.ts';

const { pattern, maxLength } = Icon.else.then.properties.path;

/** Whether the format takes this as a drawing, and it starts as one does. */
export function isIconPath(text: string): boolean {
  return text.length <= maxLength && /^m\s*[\d.+-]/i.test(text) && new RegExp(pattern).test(text);
}
