/** A board as a file that stands alone: no script, no font, no link to anything else. */
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import type { ShownBoard } from './layout-view.ts';
import { element, escaped, markup } from './markup.ts';
import { viewBoxOf } from './plane.ts';
import { type SceneOptions, sceneOf } from './scene.ts';

export interface SvgOptions extends SceneOptions {
  readonly title: string;
}

const PIXELS_PER_UNIT = 0.75;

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
    element('defs', {}, drawings.map((drawing) => markup(drawing)).join('')),
    markup(picture),
  ];
  return `${element('svg', root, parts.join('\n'))}\n`;
}
