/** Like entries in a row, told in one line. */
import type { LogEntry } from '../../game/log-types.ts';
import type { Wording } from '../wording.ts';
import { faceText } from './log-lines.ts';

export interface Run {
  readonly text: string;
  /** How many entries it tells. */
  readonly length: number;
}

/** What `read` finds in each entry from `start` on, up to the first in which it finds nothing. */
function leading(entries: readonly LogEntry[], start: number, read: (entry: LogEntry) => string | false): string[] {
  const found: string[] = [];
  for (let index = start; index < entries.length; index++) {
    const item = read(entries[index]);
    if (item === false) break;
    found.push(item);
  }
  return found;
}

/** The run that begins at `start`, if it has more than one entry. */
export function runAt(entries: readonly LogEntry[], start: number, w: Wording): Run | undefined {
  const first = entries[start];
  if (first.type === 'tokenShown') {
    const places = leading(entries, start, (entry) => {
      if (entry.type !== 'tokenShown' || entry.kind !== first.kind || entry.face !== first.face) return false;
      return entry.at !== null && 'place' in entry.at && w.place(entry.at.place);
    });
    const { length } = places;
    if (length < 2) return undefined;
    const tokens = w.tokens(first.kind, length);
    const values = { tokens, places: w.list([...new Set(places)]), face: faceText(first, w) };
    return { text: w.t('log.tokensShown', values), length };
  }
  const numbers = leading(entries, start, (entry) => {
    if (entry.type !== 'numberChanged' || entry.number === undefined) return false;
    return w.t('log.numberOn', { number: entry.number, place: w.place(entry.hex) });
  });
  const { length } = numbers;
  return length < 2 ? undefined : { text: w.t('log.numbersChanged', { numbers: w.list(numbers) }), length };
}

/** Tokens of a kind that go the same way one after another, as one entry. */
export function withTokensJoined(entries: readonly LogEntry[]): LogEntry[] {
  const way = (entry: LogEntry): string => JSON.stringify({ ...entry, count: 0 });
  const joined: LogEntry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if (entry.type === 'tokensMoved' && last?.type === entry.type && way(last) === way(entry))
      joined[joined.length - 1] = { ...entry, count: last.count + entry.count };
    else joined.push(entry);
  }
  return joined;
}
