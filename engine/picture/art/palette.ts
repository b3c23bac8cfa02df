/** A board is a physical thing: its colors are the same in a light and a dark room. */

export const INK = '#2a1f18';
export const CREAM = '#fdf4dc';
export const RED = '#bf1e1a';
export const SAND = '#f0dfb0';
export const WOOD = '#8a5a31';
export const DARK_WOOD = '#4d3019';
export const BRASS = '#e9c46f';
export const DEEP_SEA = '#1d6489';
export const SHADOW = '#1a0f05';

function channels(color: string): number[] {
  return [1, 3, 5].map((start) => Number.parseInt(color.slice(start, start + 2), 16));
}

function colorOf(values: readonly number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** `share` of the way from one `#rrggbb` color to another. */
export function mix(from: string, to: string, share: number): string {
  const target = channels(to);
  return colorOf(channels(from).map((value, index) => value + (target[index] - value) * share));
}

/** Much darker, and richer rather than grayer. */
export function deepen(color: string): string {
  return colorOf(channels(color).map((value) => 135 * (value / 255) ** 3));
}

export function isLight(color: string): boolean {
  const [red, green, blue] = channels(color);
  return 0.299 * red + 0.587 * green + 0.114 * blue > 150;
}

/** What reads well on a color that a designer chose. */
export function inkOn(color: string): string {
  return isLight(color) ? INK : CREAM;
}
