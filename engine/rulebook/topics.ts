/** Words the standard rules. A table's page and the standard books both take their passages from here. */
import { bullets, folded, type Maybe, section } from './blocks.ts';
import { isReplaced, withChanges } from './changes.ts';
import type { BookContext } from './context.ts';
import type { Block, Passage, Section } from './document.ts';
import { type FiledRule, RULE_BY_ID, STANDARD_RULES } from './rules/index.ts';
import type { Hooks, RuleId, Topic } from './rules/standard-rule.ts';
import type { MessageKey } from './wording.ts';

/** A card has no lead among its messages, so its `lead` is given. */
export function passageOf(id: RuleId, book: BookContext, own: Hooks & { lead?: string } = {}): Passage {
  const rule = RULE_BY_ID[id];
  // A scenario that replaces the robber's work may have no robber, yet the rule that it replaces does.
  const restored = book.bandits === 'none' && isReplaced(rule.replace, book);
  const facts = restored ? { ...book.facts, bandits: 'robber' } : book.facts;
  const say = (part: string): string => book.t(`rules.${id}.${part}` as MessageKey, facts);
  // A remark that does not concern this table comes out empty.
  const notes = (rule.notes ?? []).map((mark) => ({ text: say(mark), marks: [mark] })).filter(({ text }) => text);
  const passage = {
    anchor: id,
    lead: own.lead ?? say('lead'),
    text: say('text'),
    ...(rule.mark && { marks: [rule.mark] }),
    ...(notes.length > 0 && { notes }),
  };
  return withChanges(passage, { ...rule, ...own }, book);
}

function applies({ needs, details, book: home }: FiledRule, book: BookContext): boolean {
  return (book.only ?? home) === home && needs.every((need) => book.facts[need]) && !isReplaced(details, book);
}

/** A standard book folds nothing away, and lists its steps with the rest. */
export function topicLists(topic: Topic, book: BookContext): [main: Maybe<Block>, fine: Maybe<Block>] {
  const rules = STANDARD_RULES.filter((rule) => rule.topic === topic && applies(rule, book));
  const worded = (some: readonly FiledRule[]): Passage[] => some.map(({ id }) => passageOf(id, book));
  if (book.only) return [bullets(worded(rules)), false];
  return [
    bullets(worded(rules.filter(({ kind }) => kind === undefined))),
    folded(book.t('finePoints'), worded(rules.filter(({ kind }) => kind === 'fine'))),
  ];
}

/** The rules of a topic, after any blocks that lead them. */
export function topicSection(
  topic: Topic,
  book: BookContext,
  leading: readonly Maybe<Block>[] = [],
  sections: readonly Maybe<Section>[] = [],
): Maybe<Section> {
  return section(topic, book.t(`topics.${topic}`), [...leading, ...topicLists(topic, book)], sections);
}
