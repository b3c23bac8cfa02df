/** Compiles all of a scenario's overlays for one table. */
import type { RuleModule } from '../core/modules.ts';
import type { Hooks } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import type { Figures } from '../setup/figures.ts';
import { type Action, compileAction, TAKE_ACTION } from './actions.ts';
import { Assembler } from './assembler.ts';
import { type CompiledRule, compileRule } from './compiled-rule.ts';
import { type Choice, MAKE_CHOICE, type Program, RUN_EFFECTS } from './frames.ts';
import { compileHints, type Hints } from './hints.ts';
import { hooksOf } from './hooks.ts';
import { recounter } from './recount.ts';
import type { GameVocabulary } from './vocabulary.ts';

export interface Overlays {
  readonly vocabulary: GameVocabulary;
  /** The rules that are in play. */
  readonly rules: readonly CompiledRule[];
  readonly programs: readonly Program[];
  readonly choices: readonly Choice[];
  /** By face: what using a token runs. */
  readonly faces: readonly Program[];
  readonly actions: readonly Action[];
  readonly hints: Hints;
  readonly hooks: Hooks;
  readonly module: RuleModule;
  /** Brings up to date whatever is derived from the things that an effect may have changed. */
  readonly afterEffect: ((table: Table) => void) | undefined;
  /** Whether this program stands in for using a token. */
  replacesUse(program: number): boolean;
}

export function compileOverlays(figures: Figures, vocabulary: GameVocabulary): Overlays {
  const { overlays } = figures.program;
  const assembler = new Assembler(vocabulary);
  const inPlay = new Set(figures.ruleKeys);
  const rules = overlays
    .flatMap((overlay) => overlay.rules)
    .flatMap((rule, index) => (inPlay.has(rule.key) ? [compileRule(rule, index, assembler)] : []));
  const faces = overlays.flatMap(({ source, faces }) =>
    faces.map((face) => assembler.assemble(`${source.id}/${face.kind}.${face.id}`, face.slots, face.effects)),
  );
  const actions = rules
    .filter(({ checked }) => checked.shape === 'action')
    .map((rule, index) => compileAction(rule, index, vocabulary));
  const hooks = hooksOf(rules, vocabulary);
  const replacingUse = new Set<string>(
    rules.filter(({ checked }) => checked.trigger === 'useToken').map(({ key }) => key),
  );
  return {
    vocabulary,
    rules,
    programs: assembler.programs,
    choices: assembler.choices,
    faces,
    actions,
    hints: compileHints(overlays, vocabulary),
    hooks,
    module: { moves: actions.length > 0 ? [TAKE_ACTION] : [], tasks: [RUN_EFFECTS, MAKE_CHOICE] },
    afterEffect: hooks.adjust.routeCounts && recounter(vocabulary.memory),
    replacesUse: (program) => replacingUse.has(assembler.programs[program].rule),
  };
}
