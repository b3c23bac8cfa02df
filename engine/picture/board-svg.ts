/** A board as a file that stands alone: no script, no font, no link to anything else. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { ShownBoard } from './layout-view.ts';
import { viewBoxOf } from './plane.ts';
import { type SceneOptions, sceneOf } from './scene.ts';
import type { Attributes, Shape } from './shape.ts';

export interface SvgOptions extends SceneOptions {
  readonly title: string;
}

const PIXELS_PER_UNIT = 0.75;
/** What XML 1.0 cannot hold, even as a character reference. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escaped(text: string): string {
  return text.replace(NOT_XML, '\ufffd').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** SVG spells styling attributes with hyphens, and the rest in camel case. */
function svgName(name: string): string {
  return name.replace(/^(fill|stroke|font|text)([A-Z])/, (_, stem, initial) => `${stem}-${initial.toLowerCase()}`);
}

function element(tag: string, attributes: Attributes, content: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${svgName(name)}="${escaped(String(value))}"`);
  return `<${tag}${written.join('')}${content === '' ? '/>' : `>${content}</${tag}>`}`;
}

function markup({ tag, attributes, children = [], text = '' }: Shape): string {
  return element(tag, attributes, escaped(text) + children.map(markup).join(''));
}

export function boardSvg(view: ShownBoard, scenario: Scenario | undefined, options: SvgOptions): string {
  const { box, drawings, picture } = sceneOf(view, scenario, options);
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: viewBoxOf(box),
    width: Math.round(box.width * PIXELS_PER_UNIT),
    height: Math.round(box.height * PIXELS_PER_UNIT),
    role: 'img',
  };
  const parts = [
    element('title', {}, escaped(options.title)),
    element('defs', {}, drawings.map(markup).join('')),
    markup(picture),
  ];
  return `${element('svg', root, parts.join('\n'))}\n`;
}
