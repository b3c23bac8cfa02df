/** The log as the screen keeps it: by turn. */
import type { LogEntry } from '../../engine/game/log-types.ts';
import type { GameView } from '../../engine/game/view-types.ts';
import { placesIn } from '../../engine/rulebook/log-lines.ts';

export interface Turn {
  /** Absent for the founding, before the first turn. */
  readonly start?: Extract<LogEntry, { type: 'turnStarted' }>;
  readonly entries: readonly LogEntry[];
}

/** Turns that gain nothing stay the same objects, so they are not worded again. */
export function extendHistory(turns: readonly Turn[], entries: readonly LogEntry[]): Turn[] {
  const extended = [...turns];
  for (const entry of entries) {
    if (entry.type === 'turnStarted') extended.push({ start: entry, entries: [] });
    else {
      const last = extended.pop();
      extended.push({ ...last, entries: [...(last?.entries ?? []), entry] });
    }
  }
  return extended;
}

/** The last thing placed or moved, and the hexes that this turn's roll has named. */
export function highlightsOf(turns: readonly Turn[], { board }: GameView): string[] {
  const isPlacement = (entry: LogEntry): boolean => entry.type !== 'revealed' && placesIn(entry).length > 0;
  const placement = turns.findLast(({ entries }) => entries.some(isPlacement))?.entries.findLast(isPlacement);
  const roll = turns.at(-1)?.entries.findLast((entry) => entry.type === 'rolled');
  const sum = roll && roll.dice[0] + roll.dice[1];
  const rolled = Object.entries(board.hexes)
    .filter(([, hex]) => sum !== undefined && hex.number === sum && !hex.faceDown && !hex.numberFaceDown)
    .map(([name]) => name);
  return [...new Set([...rolled, ...(placement ? placesIn(placement) : [])])];
}
