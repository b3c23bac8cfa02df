/** How a standard rule is declared. Its words are the messages `rules.ID`, and its id is its anchor. */
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { EventName, ForbiddableName, QuantityName, StepName } from '../../../scenario-schema/language/triggers.ts';
import type { Mark } from '../document.ts';
import type messages from '../messages/en.json';
import type { Occasion } from '../rule-reach.ts';
import type { Condition } from './facts.ts';

export type RuleId = keyof typeof messages.rules;
/** The anchor of the section that states a rule. */
export type Topic = keyof typeof messages.topics;

/** The ways in which an overlay's rule can bear on one standard rule. */
export interface Hooks {
  readonly replace?: StepName;
  readonly adjust?: readonly QuantityName[];
  readonly forbid?: readonly ForbiddableName[];
  readonly when?: readonly EventName[];
  /** Any other rule that adds to it. */
  readonly also?: (rule: Rule) => boolean;
  /** Leaves out the rules that plainly concern something else. */
  readonly on?: Occasion;
  /** Leaves out the rules that also apply on this occasion, as a more general passage links to those. */
  readonly beyond?: Occasion;
}

export interface StandardRule extends Hooks {
  readonly id: RuleId;
  /** A `step` is put in its place by its section. A `fine` point is folded away on a table's page. */
  readonly kind?: 'step' | 'fine';
  /** It applies only at a table where all of these hold. */
  readonly needs?: readonly Condition[];
  /** It says no more than how to do this step, so it goes when the step is replaced. */
  readonly details?: StepName;
  /** Concerns the whole rule. */
  readonly mark?: Mark;
  /** Each concerns a part of it, which the message of that name states. */
  readonly notes?: readonly Mark[];
}

/** In reading order. */
export type RulesByTopic = Partial<Record<Topic, readonly StandardRule[]>>;

/** Bans that concern only the road or ship that comes with a starting building. */
export const ON_STARTING_ROUTES: Hooks = {
  forbid: ['build'],
  on: { via: ['founding'], piece: ['road', 'ship'] },
  beyond: { via: ['purchase'] },
};
