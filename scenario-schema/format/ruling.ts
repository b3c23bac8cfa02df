/** What a rules page says about its own sources: where it decides, guesses, or follows one edition of several. */
import { type Static, type TArray, Type } from '@sinclair/typebox';
import { closed, described, flag, Id, oneOf, optional, Text } from './basics.ts';
import { LIMITS } from './limits.ts';

export const RULING_MARKS = ['ruling', 'unconfirmed', 'assumed', 'editions'] as const;

export const RULING_TOPICS = ['parts', 'board', 'setUp', 'turn', 'building', 'scoring'] as const;

export type Ruling = Static<typeof Ruling>;
const Ruling = closed({
  id: described(Id, 'Id', 'A short name for links to it, unique in its list.'),
  mark: described(
    oneOf(RULING_MARKS),
    'Mark',
    'A ruling of the author, a default that no source confirms, an assumed count, or a point where editions differ.',
  ),
  title: optional(Text, 'Title', 'A few words that name the point.'),
  text: optional(Text, 'Text', 'The point as players read it. Without this, the ruling only marks what it concerns.'),
  rule: optional(
    Type.String({ maxLength: 130 }),
    'Rule',
    'The rule that it concerns, as "overlay/rule". An overlay may name a rule of its own by the id alone.',
  ),
  token: optional(Id, 'Token', 'The kind of token whose table it concerns.'),
  topic: optional(oneOf(RULING_TOPICS), 'Topic', 'The part of the standard game that it concerns.'),
  enabled: optional(
    flag(),
    'In play',
    'Whether it holds at this table. It can read players, uses() and the options of its overlay.',
  ),
});

export const Rulings: TArray<typeof Ruling> = Type.Array(Ruling, { maxItems: LIMITS.rules });

/** The `overlay/rule` that a ruling concerns. `overlayId` is the overlay that holds the ruling, if one does. */
export function ruleKeyOf({ rule }: Ruling, overlayId?: string): string | undefined {
  return rule === undefined || overlayId === undefined || rule.includes('/') ? rule : `${overlayId}/${rule}`;
}
