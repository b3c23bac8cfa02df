/** Reads the rows between `map` and the closing dot. */
import { LIMITS } from '../../format/limits.ts';
import { excerpt } from '../../read/json-value.ts';
import type { Range } from '../../read/source-text.ts';
import { type Cell, HARBOR_LETTERS, type PioneersGame, TERRAIN_LETTERS } from './game.ts';
import { hexAt, sidesOf } from './grid.ts';
import type { Notes } from './notes.ts';

/** A line without the white space around it. */
export interface Line extends Range {
  readonly text: string;
}

export type GameMap = Pick<PioneersGame, 'cells' | 'pirate'>;

/**
 * Commas are mere decoration, so a row is scanned and not split. After `s`, an `m` is a harbor for gold to Pioneers,
 * which it cannot play.
 */
const CELL =
  /-|(?<sea>s)(?<pirate>r)?(?:(?<harbor>[?bgowlm])(?<side>\d)?)?(?<seaIndex>\d*)\+?|(?<land>[hfmptgd])(?<index>\d*)\+?|(?<stray>[^-shfmptgd,\s]+)/g;

type Parts = Partial<Record<string, string>>;

function cellOf(written: string, parts: Parts, hex: string): Cell | 'gameBadHarbor' | 'gameLandWithoutIndex' {
  const { land, index = parts.seaIndex, harbor, side = '0' } = parts;
  const cell = {
    terrain: TERRAIN_LETTERS[(land ?? 's') as keyof typeof TERRAIN_LETTERS],
    index: index ? Number(index) : undefined,
    pinned: written.endsWith('+'),
  };
  if (land && !index) return 'gameLandWithoutIndex';
  if (!harbor) return cell;
  const edge = sidesOf(hex)[Number(side)];
  if (harbor === 'm' || !edge) return 'gameBadHarbor';
  return { ...cell, harbor: { kind: HARBOR_LETTERS[harbor as keyof typeof HARBOR_LETTERS], edge } };
}

function isPastLimits(x: number, y: number, hexes: number): boolean {
  return x > LIMITS.coordinate || y > LIMITS.coordinate || hexes >= LIMITS.hexes;
}

export function readMap(rows: readonly Line[], notes: Notes): GameMap {
  const cells = new Map<string, Cell>();
  const indexes = new Set<number>();
  let pirate: string | undefined;
  const lastFilled = rows.findLastIndex(({ text }) => text !== '');
  for (const [y, row] of rows.entries()) {
    if (row.text === '' && y < lastFilled) notes.warn('gameEmptyRow', row);
    let x = 0;
    for (const { 0: written, index, groups = {} } of row.text
      .replace(/[A-Z]/g, (letter) => letter.toLowerCase())
      .matchAll(CELL)) {
      if (notes.flooded && notes.failed) return { cells };
      const at = { start: row.start + index, end: row.start + index + written.length };
      const values = { found: excerpt(row.text.slice(index, index + written.length)) };
      if (groups.stray) notes.warn('gameStrayMark', at, { values });
      else x += 1;
      if (groups.stray || written === '-') continue;
      if (isPastLimits(x, y, cells.size)) {
        notes.error('gameMapTooLarge', at, { values: { hexes: LIMITS.hexes, across: LIMITS.coordinate } });
        return { cells };
      }
      const hex = hexAt({ x: x - 1, y });
      const cell = cellOf(written, groups, hex);
      if (typeof cell === 'string') {
        notes.error(cell, at, { values });
        continue;
      }
      if (cell.index !== undefined && indexes.has(cell.index)) notes.error('gameIndexTwice', at, { values });
      if (cell.index !== undefined) indexes.add(cell.index);
      if (groups.pirate && pirate) notes.warn('gamePirateTwice', at);
      if (groups.pirate) pirate = hex;
      cells.set(hex, cell);
      notes.ranges.set(hex, at);
    }
  }
  return { cells, pirate };
}
