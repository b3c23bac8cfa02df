import type { LogEntry } from './log-types.ts';
import type { Viewer } from './view-types.ts';

/** The entry as this viewer may know it. */
export function entryFor(entry: LogEntry, viewer: Viewer): LogEntry {
  if (viewer === 'all') return entry;
  if (entry.type === 'cardDrawn' && viewer !== entry.seat) {
    const { card: _secret, ...rest } = entry;
    return rest;
  }
  if (entry.type === 'stole' && viewer !== entry.seat && viewer !== entry.victim) {
    const { resource: _secret, ...rest } = entry;
    return rest;
  }
  return entry;
}
