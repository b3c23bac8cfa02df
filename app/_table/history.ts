/** The log as the screen keeps it: by turn. */
import type { LogEntry } from '../../engine/game/log-types.ts';
import type { GameView } from '../../engine/game/view-types.ts';
import { placesIn } from '../../engine/rulebook/narration/log.ts';

export interface Turn {
  /** Absent for the founding, before the first turn. */
  readonly start?: Extract<LogEntry, { type: 'turnStarted' }>;
  readonly entries: readonly LogEntry[];
}

/** Turns that gain nothing stay the same objects, so they are not worded again. */
export function extendHistory(turns: readonly Turn[], entries: readonly LogEntry[]): Turn[] {
  const extended = [...turns];
  for (const entry of entries) {
    const last = extended.pop();
    // A chance to build that its seat let pass is not worth a line.
    const passed =
      last?.entries.at(-1)?.type === 'phaseStarted' && ['phaseStarted', 'turnStarted'].includes(entry.type);
    const kept = passed ? { ...last, entries: last.entries.slice(0, -1) } : last;
    if (entry.type !== 'turnStarted') extended.push({ ...kept, entries: [...(kept?.entries ?? []), entry] });
    else extended.push(...(kept ? [kept] : []), { start: entry, entries: [] });
  }
  return extended;
}

export type Roll = Extract<LogEntry, { type: 'rolled' }>;

/** None until the player on turn has rolled. */
export function rollOfTurn(turns: readonly Turn[]): Roll | undefined {
  return turns.at(-1)?.entries.findLast((entry) => entry.type === 'rolled');
}

/** The last thing placed or moved, and the hexes that this turn's roll has named. */
export function highlightsOf(turns: readonly Turn[], { board }: GameView): string[] {
  const isPlacement = (entry: LogEntry): boolean => entry.type !== 'revealed' && placesIn(entry).length > 0;
  const placement = turns.findLast(({ entries }) => entries.some(isPlacement))?.entries.findLast(isPlacement);
  const dice = rollOfTurn(turns)?.dice;
  const sum = dice && dice[0] + dice[1];
  const rolled = Object.entries(board.hexes)
    .filter(([, hex]) => sum !== undefined && hex.number === sum && !hex.faceDown && !hex.numberFaceDown)
    .map(([name]) => name);
  return [...new Set([...rolled, ...(placement ? placesIn(placement) : [])])];
}
