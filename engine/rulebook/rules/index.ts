/** Every standard rule, with the book that states it and the section that it stands in. */
import type { BookId } from '../standard/ids.ts';
import { BASE_RULES, FIRST_GAME_RULES } from './base.ts';
import { KNIGHTLY_RULES } from './cities-and-knights.ts';
import type { Condition } from './facts.ts';
import { LARGE_TABLE_RULES } from './large-table.ts';
import { SEAFARERS_RULES } from './seafarers.ts';
import type { RuleId, RulesByTopic, StandardRule, Topic } from './standard-rule.ts';

export interface FiledRule extends StandardRule {
  readonly book: BookId;
  readonly topic: Topic;
  readonly needs: readonly Condition[];
}

function file(book: BookId, topics: RulesByTopic, ...needs: Condition[]): FiledRule[] {
  return Object.entries(topics).flatMap(([topic, rules]) =>
    rules.map((rule) => ({ ...rule, book, topic: topic as Topic, needs: [...needs, ...(rule.needs ?? [])] })),
  );
}

export const STANDARD_RULES: readonly FiledRule[] = [
  ...file('base', BASE_RULES),
  ...file('first-game', FIRST_GAME_RULES),
  ...file('five-six-players', LARGE_TABLE_RULES),
  ...file('seafarers', SEAFARERS_RULES),
  ...file('cities-and-knights', KNIGHTLY_RULES, 'knightly'),
];

export const RULE_BY_ID = Object.fromEntries(STANDARD_RULES.map((rule) => [rule.id, rule])) as Record<
  RuleId,
  FiledRule
>;
