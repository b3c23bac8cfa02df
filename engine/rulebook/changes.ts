/** Links from a standard rule to the scenario's own rules that bear on it. */
import type { Rule } from '../../scenario-schema/format/rule.ts';
import type { StepName } from '../../scenario-schema/language/triggers.ts';
import { present } from './blocks.ts';
import type { BookContext } from './context.ts';
import type { Passage, Reference } from './document.ts';
import { canApplyTo } from './rule-reach.ts';
import type { Hooks } from './rules/standard-rule.ts';
import type { MessageKey, OwnRule } from './wording.ts';

/** Ids may hold hyphens but no dots, so these anchors cannot clash. */
export function ruleAnchor(key: string): string {
  return `rule.${key.replace('/', '.')}`;
}

export function isUnconditional(rule: Rule): boolean {
  return rule.if === undefined || rule.if === true;
}

function replacing(step: StepName | undefined, { rules }: BookContext): OwnRule[] {
  return rules.filter(({ rule }) => 'replace' in rule && rule.replace === step);
}

export function isReplaced(step: StepName | undefined, book: BookContext): boolean {
  return replacing(step, book).some(({ rule }) => isUnconditional(rule));
}

export function referenceTo({ key, rule }: OwnRule, book: BookContext): Reference {
  const title = rule.title ?? ('action' in rule ? rule.action : undefined);
  return { anchor: ruleAnchor(key), title: book.w.rule(key), ...book.foreign(title) };
}

export function withChanges(passage: Passage, hooks: Hooks, book: BookContext): Passage {
  const { replace, adjust, forbid, when, also, on, beyond } = hooks;
  const reaches = (rule: Rule): boolean => (!on || canApplyTo(rule, on)) && !(beyond && canApplyTo(rule, beyond));
  const changing = book.rules.filter(
    ({ rule }) =>
      (('adjust' in rule && adjust?.includes(rule.adjust)) || ('forbid' in rule && forbid?.includes(rule.forbid))) &&
      reaches(rule),
  );
  const adding = book.rules.filter(
    ({ rule }) => ('when' in rule && when?.includes(rule.when) && reaches(rule)) || also?.(rule),
  );
  const replaced = isReplaced(replace, book);
  const links = (label: MessageKey, linked: readonly OwnRule[]): { label: string; rules: Reference[] } | false =>
    linked.length > 0 && { label: book.t(label), rules: linked.map((own) => referenceTo(own, book)) };
  const changes = present([
    links(replaced ? 'changes.replacedBy' : 'changes.sometimesReplaced', replacing(replace, book)),
    links('changes.changed', changing),
    links('changes.seeAlso', adding),
  ]);
  if (changes.length === 0) return passage;
  // Remarks on a rule that does not apply would only mislead.
  return replaced ? { ...passage, notes: undefined, replaced, changes } : { ...passage, changes };
}
