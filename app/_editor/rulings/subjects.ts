/** What a ruling concerns, as one value of a menu. */
import { type Ruling, Rulings, ruleKeyOf } from '../../../scenario-schema/format/ruling.ts';
import { setPart } from '../edits/records.ts';

const FIELDS = ['rule', 'token', 'topic'] as const;

export type Subject = '' | `${(typeof FIELDS)[number]}:${string}`;

export function setRulingPart<K extends keyof Ruling>(ruling: Ruling, key: K, value: Ruling[K] | undefined): void {
  setPart(ruling, key, value, Object.keys(Rulings.items.properties));
}

/** `overlayId` is the overlay that holds the ruling, if one does. */
export function subjectOf(ruling: Ruling, overlayId?: string): Subject {
  const named = { ...ruling, rule: ruleKeyOf(ruling, overlayId) };
  const field = FIELDS.find((each) => named[each] !== undefined);
  return field ? `${field}:${named[field]}` : '';
}

export function setSubject(ruling: Ruling, subject: Subject, overlayId?: string): void {
  // By its id alone, an overlay's own rule is still found if the overlay is renamed.
  const [field, name] = subject.replace(`rule:${overlayId}/`, 'rule:').split(':');
  for (const each of FIELDS) setRulingPart(ruling, each, each === field ? name : undefined);
}
