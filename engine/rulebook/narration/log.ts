/** A run of log entries as the lines that tell it. */
import { GOODS } from '../../../scenario-schema/format/names.ts';
import type { EffectName } from '../../../scenario-schema/language/effects.ts';
import type { LogEntry } from '../../game/log-types.ts';
import type { LogLine } from '../document.ts';
import { hasEffect } from '../rule-reach.ts';
import type { Wording } from '../wording.ts';
import { wordEntry } from './log-lines.ts';
import { type Run, runAt, withTokensJoined } from './log-runs.ts';

/** The effects that can open with each kind of entry. `use` runs a token's effects, but is itself logged first. */
const CAUSES: Partial<Record<LogEntry['type'], readonly EffectName[]>> = {
  gained: ['give', 'pick', 'produce'],
  lost: ['take', 'discard'],
  stole: ['steal'],
  cardDrawn: ['drawCard'],
  built: ['build'],
  tokensMoved: ['place', 'move', 'put', 'keep', 'remove'],
  tokenShown: ['flip', 'show', 'turn'],
  tokenUsed: ['use'],
  revealed: ['reveal'],
  terrainChanged: ['setTerrain'],
  numberChanged: ['drawNumber', 'setNumber', 'moveNumber', 'flipNumber'],
  harborAdded: ['grantHarbor'],
  pieceRemoved: ['removePiece', 'reduce'],
  cityReduced: ['reduce'],
  knightMoved: ['moveKnight'],
  knightActivated: ['activate'],
  knightDeactivated: ['activate'],
  robberMoved: ['rob', 'moveRobber'],
  pirateMoved: ['rob', 'movePirate'],
  dieRolled: ['rollDie'],
  counterChanged: ['add', 'set'],
  announced: ['announce'],
  ended: ['endGame'],
};

/** The log does not say where a rule's work ends, so this asks whether the rule could have done what comes next. */
function followsFrom(key: string, next: LogEntry | undefined, w: Wording): boolean {
  const rule = w.rules.get(key)?.rule;
  if (!rule || !next) return false;
  if ('cost' in rule && (next.type === 'lost' || next.type === 'tokensMoved')) return true;
  if (next.type === 'gained' && next.why !== 'rule' && next.why !== 'pick') return false;
  if ((next.type === 'built' && next.via !== 'rule') || (next.type === 'cardDrawn' && next.bought)) return false;
  return hasEffect(rule, CAUSES[next.type] ?? []);
}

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

/** An action is paid for before it is logged, but its title belongs above the payment. */
function withPaymentsHeaded(entries: readonly LogEntry[], w: Wording): LogEntry[] {
  const ordered: LogEntry[] = [];
  for (const entry of entries) {
    let at = ordered.length;
    const rule = entry.type === 'ruleApplied' ? w.rules.get(entry.rule)?.rule : undefined;
    const cost = rule && 'cost' in rule ? Object.keys(rule.cost ?? {}) : [];
    const isPayment = (paid: LogEntry | undefined): boolean =>
      paid?.type === 'lost'
        ? paid.why === 'rule' && GOODS.some((good) => paid.cards[good] && cost.includes(good))
        : paid?.type === 'tokensMoved' && paid.from !== null && 'seat' in paid.from && cost.includes(paid.kind);
    while (ordered.length - at < cost.length && isPayment(ordered[at - 1])) at -= 1;
    ordered.splice(at, 0, entry);
  }
  return ordered;
}

/** A moved number is logged as a hex that loses its number, then one that gains it. */
function movedNumber(first: LogEntry, second: LogEntry | undefined, w: Wording): Run | undefined {
  if (first.type !== 'numberChanged' || second?.type !== 'numberChanged') return undefined;
  if (first.number !== undefined || second.number === undefined || first.hex === second.hex) return undefined;
  if (![...w.rules.values()].some(({ rule }) => hasEffect(rule, ['moveNumber']))) return undefined;
  const values = { number: second.number, from: w.place(first.hex), to: w.place(second.hex) };
  return { text: w.t('log.numberMoved', values), length: 2 };
}

/** A rule's title stands only above something that it did. */
export function wordLog(entries: readonly LogEntry[], w: Wording): LogLine[] {
  const joined = withTokensJoined(withHandsJoined(withPaymentsHeaded(entries, w)));
  const lines: LogLine[] = [];
  for (let index = 0; index < joined.length; index++) {
    const entry = joined[index];
    const next = joined.at(index + 1);
    if (entry.type === 'ruleApplied' && !followsFrom(entry.rule, next, w)) continue;
    const run = movedNumber(entry, next, w) ?? runAt(joined, index, w);
    if (run) index += run.length - 1;
    lines.push(run ? { text: run.text } : wordEntry(entry, w));
  }
  return lines;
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
