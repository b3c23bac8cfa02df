import { MARGINS, PAPER_SIZES, type Paper, roomOn } from '../../../engine/print/paper.ts';

export interface PageLines {
  readonly title: string;
  readonly authors: string;
  readonly fingerprint: string;
  readonly notice: string;
}

/** Nothing but letters, digits and spaces stands unescaped, so no text can leave the string or its element. */
function cssString(text: string): string {
  return `"${text.replace(/[^A-Za-z0-9 ]/gu, (character) => `\\${character.codePointAt(0)?.toString(16).padStart(6, '0')} `)}"`;
}

/** How much of a margin the head or the foot takes when it is laid out with the content. */
const HEAD_HEIGHT = 12;
const FOOT_HEIGHT = 7;

/** A named page. Without margin boxes its margins are narrower, by what the head and foot in the content take. */
export function pageRule(name: string, paper: Paper, lines: PageLines, marginBoxes: boolean): string {
  const { width, height } = PAPER_SIZES[paper];
  const side = ((width - roomOn(paper).width) / 2).toFixed(2);
  const top = MARGINS.top - (marginBoxes ? 0 : HEAD_HEIGHT);
  const bottom = MARGINS.bottom - (marginBoxes ? 0 : FOOT_HEIGHT);
  const box = (at: string, content: string, style: string): string =>
    `@${at}{content:${content};font:8pt/1.2 var(--font-body);color:#000;${style}}`;
  const head = 'vertical-align:bottom;padding-bottom:4mm;white-space:pre-line;';
  const foot = 'vertical-align:top;padding-top:3mm;';
  const boxes = [
    box('top-left', cssString(`${lines.title}\n${lines.authors}`.trim()), `${head}width:146mm;overflow-wrap:anywhere`),
    box('top-right', cssString(lines.fingerprint), `${head}width:40mm`),
    box('bottom-left', cssString(lines.notice), `${foot}width:166mm`),
    box('bottom-right', 'counter(page) " / " counter(pages)', `${foot}width:20mm`),
  ];
  const page = `size:${width}mm ${height}mm;margin:${top}mm ${side}mm ${bottom}mm;`;
  return `@page ${name}{${page}${marginBoxes ? boxes.join('') : ''}}`;
}
