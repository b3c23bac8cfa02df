/** Between what a cell holds and what people type for it. */
import { ExpressionFault } from '../check/expression-fault.ts';
import { parseExpression } from '../check/parse-expression.ts';
import { ID_PATTERN } from '../format/basics.ts';
import { FORMAT_VERSION, LIMITS } from '../format/limits.ts';
import { isNumberToken } from '../format/names.ts';
import { nearest } from '../problems/nearest.ts';
import { shapeOf } from '../read/shape-of.ts';
import { findNamed } from './find-named.ts';
import { isIconPath } from './icon-path.ts';
import { NAMED_COLORS } from './named-colors.ts';
import { type Cell, type CellCause, type Column, type Named, refuse, type WholeType } from './table.ts';

const CONSTANT_WORDS = ['players', 'uses', 'min', 'max', 'abs', 'true', 'false'];
const COLORS: readonly Named[] = Object.entries(NAMED_COLORS).map(([name, id]) => ({ id, names: [name] }));
const HARBOR_WORDS = /\b(?:harbou?rs?|ports?|puertos?(?: de)?|2:1)\b|항구/gi;

/** A slip such as "4x" or "3-4" is none: an expression reads something, and only what there is to read. */
function isExpression(text: string, options: readonly string[]): boolean {
  if (text.length > LIMITS.expressionLength) return false;
  const words = text.replace(/'[^']*'|"[^"]*"|\.\s*[A-Za-z]\w*/g, '').match(/[A-Za-z]\w*/g) ?? [];
  const isKnown = (word: string): boolean =>
    CONSTANT_WORDS.includes(word) || options.includes(word) || text.includes(`${word} =>`);
  if (words.length === 0 || !words.every(isKnown)) return false;
  try {
    return Boolean(parseExpression(text));
  } catch (error) {
    if (error instanceof ExpressionFault) return false;
    throw error;
  }
}

/** The whole numbers that a text can mean. "1.000" is one in some countries, and a thousand in others. */
function readingsOf(text: string): number[] {
  const figure = text.normalize('NFKC').replace(/^'/, '').replace('−', '-');
  if (/^[+-]?\d+(?:\.\d+)?e[+-]?\d+$/i.test(figure)) return [Number(figure)].filter(Number.isInteger);
  const decimal = /^[+-]?\d+(?:[.,]0*)?$/.test(figure) ? [Number.parseInt(figure, 10) || 0] : [];
  const isGrouped = /^[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*$/.test(figure);
  return isGrouped ? [...decimal, Number(figure.replace(/[^\d-]/g, ''))] : decimal;
}

function readWhole(text: string, { min, max, options }: WholeType): Cell {
  const readings = readingsOf(text);
  if (readings.length === 0) return options && isExpression(text, options) ? text : refuse({ cause: 'notWhole' });
  if (!readings.some((number) => number >= min && number <= max)) refuse({ cause: 'outOfRange', values: { min, max } });
  return /^[+\-−]?[1-9]\d{0,2}[.,]\d{3}$/.test(text) ? refuse({ cause: 'ambiguous' }) : readings[0];
}

function readChoice(text: string, choices: readonly Named[], cause: CellCause): string {
  const spellings = [text, String(readingsOf(text)[0] ?? ''), text.replace(HARBOR_WORDS, '')];
  const found = spellings.map((spelling) => findNamed(spelling, choices)).find(Boolean);
  if (found) return found.id;
  const names = choices.map((choice) => choice.names[0]);
  return refuse({ cause, suggestion: /^\d/.test(text) ? undefined : nearest(text, names) });
}

function readColor(text: string): string {
  const [, long, short] = /^(?:#?([\da-f]{6})|#([\da-f]{3}))$/i.exec(text) ?? [];
  const digits = long ?? short?.replace(/./g, '$&$&');
  return digits ? `#${digits}` : readChoice(text, COLORS, 'notColor');
}

function readNumbers(text: string): string {
  const numbers = text.split(/[\s,;]+/).flatMap((word) => (word ? Number(word) : []));
  return numbers.every(isNumberToken) ? [...new Set(numbers)].join(' ') : refuse({ cause: 'notNumbers' });
}

/** They are tried on a face of their own, so that what is let in leaves a scenario readable. */
function readEffects(text: string): string {
  let effects: string;
  try {
    effects = JSON.stringify(JSON.parse(text));
  } catch {
    return refuse({ cause: 'notEffects' });
  }
  const overlay = `{"id":"a","title":"a","tokens":{"a":{"faces":{"a":{"count":1,"do":${effects}}}}}}`;
  const layout = '{"players":[2],"hexes":{}}';
  const trial = `{"format":${FORMAT_VERSION},"id":"a","title":"a","layouts":[${layout}],"overlays":[${overlay}]}`;
  return shapeOf(trial) ? effects : refuse({ cause: 'notEffects' });
}

/** Throws a `TableError` that says nothing yet of where the cell is. */
export function readCell(written: string, column: Column): Cell {
  const text = written.trim();
  if (text === '') return column.required ? refuse({ cause: 'empty' }) : (column.blank ?? null);
  switch (column.type) {
    case 'text':
      return written;
    case 'id':
      return new RegExp(ID_PATTERN).test(text) ? text : refuse({ cause: 'notId' });
    case 'whole':
      return readWhole(text, column);
    case 'choice':
      return readChoice(text, column.choices, 'unknownName');
    case 'switch':
      return readChoice(text, column.choices, 'notSwitch') === 'yes';
    case 'icon':
      return isIconPath(text) ? text : readChoice(text, column.choices, 'notIcon');
    case 'color':
      return readColor(text);
    case 'numbers':
      return readNumbers(text);
    case 'effects':
      return readEffects(text);
  }
}

/** A choice goes by its name, unless that would be read as another. */
export function writeCell(cell: Cell | undefined, column: Column): string {
  if (cell === null || cell === undefined) return '';
  const id = typeof cell === 'boolean' ? (cell ? 'yes' : 'no') : String(cell);
  if (!('choices' in column)) return id;
  const name = column.choices.find((choice) => choice.id === id)?.names[0] ?? id;
  return findNamed(name, column.choices)?.id === id ? name : id;
}
