import type { Ruleset } from '../core/ruleset.ts';

/** Remembers what is worked out from a ruleset alone, since every batch of games asks again. */
export function oncePerRuleset<T extends object>(make: (ruleset: Ruleset) => T): (ruleset: Ruleset) => T {
  const made = new WeakMap<Ruleset, T>();
  return (ruleset) => {
    const value = made.get(ruleset) ?? make(ruleset);
    made.set(ruleset, value);
    return value;
  };
}
