import type { LogEntry } from './log-types.ts';
import type { Viewer } from './view-types.ts';

/** The field of an entry that is secret, and the seats that know it. */
function secretOf(entry: LogEntry): { field: 'card' | 'resource'; knownTo: readonly number[] } | undefined {
  switch (entry.type) {
    case 'cardDrawn':
    case 'cardDiscarded':
      return { field: 'card', knownTo: [entry.seat] };
    case 'cardTaken':
      return { field: 'card', knownTo: [entry.seat, entry.victim] };
    case 'stole':
      return { field: 'resource', knownTo: [entry.seat, entry.victim] };
    case 'cardPassed':
      return { field: 'resource', knownTo: [entry.seat, entry.to] };
    default:
      return undefined;
  }
}

/** The entry as this viewer may know it. */
export function entryFor(entry: LogEntry, viewer: Viewer): LogEntry {
  const secret = secretOf(entry);
  if (!secret || viewer === 'all' || secret.knownTo.some((seat) => seat === viewer)) return entry;
  return Object.fromEntries(Object.entries(entry).filter(([field]) => field !== secret.field)) as LogEntry;
}
