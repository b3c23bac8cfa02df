/** Numerals drawn as strokes, so that a board looks the same wherever it is opened, with no font. */
import { line, repeated, type Shape } from '../shape.ts';

const HEIGHT = 20;

const GLYPHS: Readonly<Record<string, readonly [width: number, path: string]>> = {
  0: [12, 'm6 0c-4.5 0-6 4-6 10s1.5 10 6 10s6-4 6-10s-1.5-10-6-10z'],
  1: [5.5, 'm0 3.5l5-3.5v20'],
  2: [12, 'm.5 4.5c.7-3 2.7-4.5 5.5-4.5c3.3 0 5.5 2 5.5 5.2c0 5-7 9-11 14.8h11.5'],
  3: [
    12,
    'm.8 2.8c1.2-1.9 3-2.8 5-2.8c3.2 0 5.2 1.8 5.2 4.6c0 3-2.5 4.7-6 4.7c4.3 0 7 1.9 7 5.3c0 3.3-2.6 5.4-6.2 5.4c-2.6 0-4.6-1.1-5.8-3.2',
  ],
  4: [14, 'm10.5 20v-20l-10.5 14.5h14'],
  5: [12, 'm11 0h-9l-1 9c1.3-1.1 2.9-1.6 4.8-1.6c3.8 0 6.2 2.5 6.2 6.2c0 3.9-2.6 6.4-6.3 6.4c-2.5 0-4.4-1-5.5-2.8'],
  6: [
    12,
    'm10.5 1.1c-1-.7-2.3-1.1-3.7-1.1c-4.5 0-6.8 4.2-6.8 11c0 6 2.2 9 6.1 9c3.5 0 5.9-2.5 5.9-6.1s-2.3-6-5.7-6c-3.3 0-6.2 2.2-6.2 5.6',
  ],
  7: [12, 'm0 0h12l-8 20'],
  8: [
    12,
    'm6 9.2c-3.2 0-5.2-1.9-5.2-4.6s2-4.6 5.2-4.6s5.2 1.9 5.2 4.6s-2 4.6-5.2 4.6c-3.7 0-6 2.2-6 5.4s2.3 5.4 6 5.4s6-2.2 6-5.4s-2.3-5.4-6-5.4z',
  ],
  9: [
    12,
    'm1.5 18.9c1 .7 2.3 1.1 3.7 1.1c4.5 0 6.8-4.2 6.8-11c0-6-2.2-9-6.1-9c-3.5 0-5.9 2.5-5.9 6.1s2.3 6 5.7 6c3.3 0 6.2-2.2 6.2-5.6',
  ],
  '?': [11.5, 'm.5 4c.7-2.6 2.6-4 5.2-4c3.2 0 5.3 1.9 5.3 4.6c0 4.4-5.3 4.2-5.3 8.9m0 6.3v.2'],
  ':': [1, 'm.5 6v.5m0 9v.5'],
  '-': [7, 'm0 11h7'],
  I: [5, 'm0 0h5m-2.5 0v20m-2.5 0h5'],
  V: [14, 'm0 0l7 20l7-20'],
  X: [13, 'm0 0l13 20m0-20l-13 20'],
};

export interface Lettering {
  readonly height: number;
  readonly color: string;
  /** The width of the stroke, as a share of the height. */
  readonly weight?: number;
  readonly y?: number;
  /** Longer text is made smaller to fit. */
  readonly maxWidth?: number;
}

/** Centered on `0, y`. It knows digits, the Roman I, V and X, the colon, the minus and the question mark. */
export function numerals(text: string, { height, color, weight = 0.19, y = 0, maxWidth = Infinity }: Lettering): Shape {
  const glyphs = [...text].map((character) => GLYPHS[character] ?? GLYPHS['?']);
  const gap = HEIGHT * weight + 2.2;
  const width = glyphs.reduce((sum, [advance]) => sum + advance + gap, -gap);
  const scale = Math.min(height / HEIGHT, maxWidth / width);
  let x = (-width / 2) * scale;
  const strokes = glyphs.map(([advance, path]) => {
    const stroke = repeated(path, [[x, y - (HEIGHT / 2) * scale, scale]]);
    x += (advance + gap) * scale;
    return stroke;
  });
  return line(strokes.join(''), color, Math.round(HEIGHT * scale * weight * 10) / 10);
}

const ROMAN_UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** From 40 on, plain digits. */
export function roman(number: number): string {
  return number < 40 ? 'X'.repeat(Math.floor(number / 10)) + ROMAN_UNITS[number % 10] : String(number);
}
