/** Shapes as SVG text. */
import { type Attributes, type Shape, scopedAttributes } from './shape.ts';

/** What XML 1.0 cannot hold, even as a character reference. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** SVG spells styling attributes with hyphens, and the rest in camel case. */
function svgName(name: string): string {
  return name.replace(/^(fill|stroke|font|text)([A-Z])/, (_, stem, initial) => `${stem}-${initial.toLowerCase()}`);
}

export function element(tag: string, attributes: Attributes, content: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${svgName(name)}="${escaped(String(value))}"`);
  return `<${tag}${written.join('')}${content === '' ? '/>' : `>${content}</${tag}>`}`;
}

/** Its ids start with `prefix`. */
export function markup(shape: Shape, prefix: string = ''): string {
  const { tag, children = [], text = '' } = shape;
  const content = escaped(text) + children.map((child) => markup(child, prefix)).join('');
  return element(tag, scopedAttributes(shape, prefix), content);
}
