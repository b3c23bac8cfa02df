import { printValue } from '../document/json-print.ts';

/** A value as a whole file, written the way the bundled ones are. */
export function fileText(value: unknown): string {
  return `${printValue(value, { indent: '' }, { newline: '\n', step: '  ' })}\n`;
}
