import { type Ruling, ruleKeyOf } from '../../scenario-schema/format/ruling.ts';
import type { CheckedScenario, Constant } from '../../scenario-schema/language/checked.ts';

export interface RulingInPlay extends Omit<Ruling, 'enabled'> {
  /** `overlay/id`, or the id alone for one of the scenario's own. */
  readonly key: string;
  /** The overlay that holds it, whose options its text may ask for. */
  readonly overlay?: string;
}

/**
 * The rulings that hold at a table, the overlays' first. One about a rule that is off goes with that rule.
 * `rule` is always a whole `overlay/rule` in play, and `token` a known kind: a name that fits nothing is dropped.
 */
export function rulingsInPlay(
  program: CheckedScenario,
  ruleKeys: readonly string[],
  holds: (condition: Constant) => unknown,
): RulingInPlay[] {
  const { overlays } = program;
  const declared = new Set(overlays.flatMap(({ rules }) => rules.map(({ key }) => key)));
  const kinds = new Set(overlays.flatMap(({ source }) => Object.keys(source.tokens ?? {})));
  const inPlay = new Set(ruleKeys);
  return [...overlays, program]
    .flatMap(({ rulings }) => rulings)
    .flatMap(({ source, overlay, enabled }) => {
      const { id, mark, title, text, topic } = source;
      const named = ruleKeyOf(source, overlay);
      const rule = named !== undefined && declared.has(named) ? named : undefined;
      if ((rule !== undefined && !inPlay.has(rule)) || (enabled && !holds(enabled))) return [];
      const token = source.token !== undefined && kinds.has(source.token) ? source.token : undefined;
      return {
        key: overlay === undefined ? id : `${overlay}/${id}`,
        overlay,
        id,
        mark,
        title,
        text,
        rule,
        token,
        topic,
      };
    });
}
