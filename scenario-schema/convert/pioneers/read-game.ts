/** Reads a `.game` file as Pioneers does, but forgives more, and reports whatever Pioneers would pass over in silence. */
import { LIMITS } from '../../format/limits.ts';
import { nearest } from '../../problems/nearest.ts';
import { excerpt } from '../../read/json-value.ts';
import { isPastBytes } from '../../read/parse-json.ts';
import { FIGURES, type Figure, FLAGS, type Flag, LISTS, type List, type PioneersGame } from './game.ts';
import { cornersOf, hexAt } from './grid.ts';
import type { Notes } from './notes.ts';
import { type GameMap, type Line, readMap } from './read-map.ts';

/** These say nothing of the game. */
const OBSOLETE = ['variant', 'new-rule'] as const;
const REPEATABLE = ['#', 'desc', 'nosetup', ...OBSOLETE] as const;
const KEYWORDS = ['title', 'map', ...REPEATABLE, ...FLAGS, ...FIGURES, ...LISTS] as const;
type Keyword = (typeof KEYWORDS)[number];

/** A value may follow its keyword without a space, but a longer word is a slip. */
const KEYWORD_AND_VALUE = /^(#|[a-z]+(?:[-_][a-z]+)*)\s*(.*)$/is;

function isAmong<T extends string>(known: readonly T[], word: string): word is T {
  return known.includes(word as T);
}

function* linesOf(text: string): Generator<Line> {
  // A file that went through two conversions has more than one CR at each line's end.
  for (const { 1: line, index } of text.matchAll(/([^\r\n]*)(?:\r{0,2}\n|\r|$)/g)) {
    const start = index + line.length - line.trimStart().length;
    const trimmed = line.trim();
    yield { text: trimmed, start, end: start + trimmed.length };
  }
}

function wholeNumbersIn(value: string): number[] | undefined {
  const items = value.split(/[\s,;"'“”]+/).filter(Boolean);
  return items.length > 0 && items.every((item) => /^[-+]?\d{1,9}$/.test(item)) ? items.map(Number) : undefined;
}

class GameReader {
  private title = '';
  private readonly description: string[] = [];
  private readonly comments: string[] = [];
  private readonly flags = new Set<Flag>();
  private readonly figures: Partial<Record<Figure, number>> = {};
  private readonly lists: Partial<Record<List, number[]>> = {};
  private readonly closings: [Line, number[]][] = [];
  private rows: Line[] = [];
  private inMap = false;

  constructor(private readonly notes: Notes) {}

  readLine(line: Line): void {
    if (this.inMap) {
      this.inMap = line.text !== '.';
      if (this.inMap) this.rows.push(line);
      return;
    }
    if (line.text === '') return;
    const [, word = line.text, value = ''] = KEYWORD_AND_VALUE.exec(line.text) ?? [];
    const keyword = word.toLowerCase().replaceAll('_', '-');
    if (!isAmong(KEYWORDS, keyword)) {
      const suggestion = nearest(keyword, KEYWORDS);
      this.notes.error('gameUnknownKeyword', line, { values: { found: excerpt(word) }, suggestion });
      return;
    }
    if (this.notes.ranges.has(keyword) && !isAmong(REPEATABLE, keyword)) {
      this.notes.warn('gameKeywordTwice', line, { values: { keyword } });
    }
    this.notes.ranges.set(keyword, line);
    this.readValue(keyword, value, line);
  }

  private readValue(keyword: Keyword, value: string, line: Line): void {
    const values = { keyword, found: excerpt(value) };
    if (keyword === 'title') this.title = value;
    else if (keyword === 'desc') this.description.push(value);
    else if (keyword === '#') this.comments.push(value);
    else if (isAmong(OBSOLETE, keyword)) this.notes.warn('gameObsolete', line, { values });
    else if (keyword === 'map' || isAmong(FLAGS, keyword)) {
      if (value !== '') this.notes.warn('gameTakesNoValue', line, { values });
      this.inMap = keyword === 'map';
      if (keyword === 'map') this.rows = [];
      else this.flags.add(keyword);
    } else this.readNumbers(keyword, wholeNumbersIn(value) ?? [], line, values.found);
  }

  private readNumbers(keyword: Figure | List | 'nosetup', numbers: number[], line: Line, found: string): void {
    const form = keyword === 'nosetup' ? 'corner' : isAmong(LISTS, keyword) ? 'list' : 'number';
    const fits = { corner: numbers.length === 3, list: numbers.length > 0, number: numbers.length === 1 }[form];
    if (!fits) this.notes.error('gameBadValue', line, { values: { keyword, found, form } });
    else if (keyword === 'nosetup') this.closings.push([line, numbers]);
    else if (isAmong(LISTS, keyword)) this.lists[keyword] = numbers;
    else this.figures[keyword] = numbers[0];
  }

  private closedCornersOn({ cells }: GameMap): Set<string> {
    const corners = new Set<string>();
    for (const [line, [x, y, digit]] of this.closings) {
      const hex = hexAt({ x, y });
      const corner = cells.has(hex) ? cornersOf(hex)[digit] : undefined;
      if (corner) corners.add(corner);
      else this.notes.warn('gameCornerOffMap', line);
    }
    return corners;
  }

  finish(): PioneersGame | undefined {
    const { notes, title, description, comments, flags, figures, lists } = this;
    if (this.inMap) {
      notes.error('gameMapUnclosed', 'map');
      return undefined;
    }
    const map = readMap(this.rows, notes);
    if (notes.failed) return undefined;
    const needed = { title: title !== '', chits: lists.chits !== undefined, map: map.cells.size > 0 };
    for (const [keyword, isThere] of Object.entries(needed)) {
      if (!isThere) notes.error('gameLacks', keyword, { values: { keyword } });
    }
    if (notes.failed) return undefined;
    return { title, description, comments, flags, figures, lists, ...map, closedCorners: this.closedCornersOn(map) };
  }
}

/** Undefined when `notes` has an error. */
export function readGame(notes: Notes): PioneersGame | undefined {
  const { text } = notes.source;
  if (isPastBytes(text, LIMITS.bytes)) {
    notes.error('tooLarge', undefined, { values: { limit: LIMITS.bytes / 2 ** 20 } });
  } else if (text.trim() === '') notes.error('emptyFile');
  else if (text.includes('\0') || /^\s*[{[<]/.test(text)) notes.error('notPioneers');
  if (notes.failed) return undefined;
  const reader = new GameReader(notes);
  for (const line of linesOf(text)) {
    if (notes.flooded && notes.failed) return undefined;
    reader.readLine(line);
  }
  return reader.finish();
}
