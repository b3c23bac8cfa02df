/** A run of log entries as the lines that tell it. */
import { GOODS } from '../../../scenario-schema/format/names.ts';
import type { LogEntry } from '../../game/log-types.ts';
import type { LogLine } from '../document.ts';
import { hasEffect } from '../rule-reach.ts';
import type { Wording } from '../wording.ts';
import { wordEntry } from './log-lines.ts';
import { type Run, runAt, withTokensJoined } from './log-runs.ts';

/** Cards are picked and discarded one at a time, but told as one hand. */
function withHandsJoined(entries: readonly LogEntry[]): LogEntry[] {
  const joined: LogEntry[] = [];
  for (const entry of entries) {
    const last = joined.at(-1);
    if ('cards' in entry && last?.type === entry.type && last.seat === entry.seat && last.why === entry.why) {
      const counts = GOODS.map((kind) => [kind, (last.cards[kind] ?? 0) + (entry.cards[kind] ?? 0)]);
      joined[joined.length - 1] = { ...entry, cards: Object.fromEntries(counts) };
    } else joined.push(entry);
  }
  return joined;
}

/** A moved number is logged as a hex that loses its number, then one that gains it. */
function movedNumber(first: LogEntry, second: LogEntry | undefined, w: Wording): Run | undefined {
  if (first.type !== 'numberChanged' || second?.type !== 'numberChanged') return undefined;
  if (first.number !== undefined || second.number === undefined || first.hex === second.hex) return undefined;
  const cause = w.rules.get(first.byRule ?? '');
  if (!cause || !hasEffect(cause.rule, ['moveNumber'])) return undefined;
  const values = { number: second.number, from: w.place(first.hex), to: w.place(second.hex) };
  return { text: w.t('log.numberMoved', values), length: 2 };
}

/** Entries in a row that one rule caused, or none. */
interface Stretch {
  readonly rule?: string;
  readonly entries: LogEntry[];
}

function stretchesOf(entries: readonly LogEntry[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const entry of entries.filter(({ type }) => type !== 'ruleApplied')) {
    const last = stretches.at(-1);
    if (last && last.rule === entry.byRule) last.entries.push(entry);
    else stretches.push({ rule: entry.byRule, entries: [entry] });
  }
  return stretches;
}

function linesOf(entries: readonly LogEntry[], w: Wording): LogLine[] {
  const joined = withTokensJoined(withHandsJoined(entries));
  const lines: LogLine[] = [];
  for (let index = 0; index < joined.length; index++) {
    const entry = joined[index];
    const run = movedNumber(entry, joined.at(index + 1), w) ?? runAt(joined, index, w);
    if (run) index += run.length - 1;
    lines.push(run ? { text: run.text } : wordEntry(entry, w));
  }
  return lines;
}

/** A rule's title stands above what it did. One that did nothing to see goes unmentioned. */
export function wordLog(entries: readonly LogEntry[], w: Wording): LogLine[] {
  return stretchesOf(entries).flatMap(({ rule, entries: own }) => {
    const lines = linesOf(own, w);
    if (rule === undefined) return lines;
    return [{ text: w.rule(rule), heading: true }, ...lines.map((line) => ({ ...line, caused: true }))];
  });
}

/** The places on the board at which an entry leaves something to see. */
export function placesIn(entry: LogEntry): string[] {
  const to = 'to' in entry ? entry.to : undefined;
  const at = 'at' in entry ? entry.at : to;
  if (typeof at === 'string') return [at];
  if (typeof to === 'object' && to !== null && 'place' in to) return [to.place];
  if ('hex' in entry) return [entry.hex];
  return 'edge' in entry ? [entry.edge] : [];
}
