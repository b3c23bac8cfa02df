/** Gathers the entries of a move. It exists only while a game is logged, so other games pay nothing for it. */
import type { Table } from '../core/table.ts';
import { PAST_NOTE } from '../overlay/compiled-rule.ts';
import { RUN_EFFECTS } from '../overlay/frames.ts';
import type { LogEntry } from './log-types.ts';

/** The innermost rule that has begun and not finished. A token's effects belong to the rule that used it. */
function ruleAtWork({ tasks, rules: { overlays } }: Table): string | undefined {
  for (let depth = tasks.length - 1; depth > 0; depth--) {
    const { rule: kind, a: next, b: id } = tasks[depth];
    if (kind !== RUN_EFFECTS) continue;
    const program = overlays.programs[id];
    const rule = overlays.rules.find(({ key }) => key === program.rule);
    // Effects that were put off with `later` are a program of their own, with no condition to get past.
    if (rule && next >= (rule.program === program ? PAST_NOTE : 1)) return rule.key;
  }
  return undefined;
}

export function logbookFor(table: Table, entries: LogEntry[]): NonNullable<Table['log']> {
  return {
    push(entry): void {
      const byRule = entry.type === 'ruleApplied' ? undefined : ruleAtWork(table);
      entries.push(byRule ? { ...entry, byRule } : entry);
    },
    keep(count): void {
      entries.splice(count);
    },
  };
}
