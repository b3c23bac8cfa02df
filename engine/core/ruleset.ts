/** A scenario compiled for one table: fixed tables and closures that every game of it shares. */
import type { Expansion } from '../../scenario-schema/format/names.ts';
import type { ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import type { TerrainTraits } from '../../scenario-schema/format/terrains.ts';
import type {
  EventName,
  ForbiddableName,
  QUANTITIES,
  QuantityName,
  StepName,
} from '../../scenario-schema/language/triggers.ts';
import type { DealPlan } from '../board/deal-plan.ts';
import type { Grid } from '../board/grid.ts';
import type { Catalog } from '../overlay/catalog.ts';
import type { Overlays } from '../overlay/overlays.ts';
import type { Figures } from '../setup/figures.ts';
import type { Bandit, Extension, Lister, PieceRule, RuleModule, TurnMove } from './modules.ts';
import type { RuleKey } from './reasons.ts';
import type { Sizes } from './state.ts';
import type { Table } from './table.ts';
import type { Step, Task, Wait } from './tasks.ts';

/** Every hook is handed the variables of its trigger, in the order of the vocabulary. */
export type Listener = (table: Table, ...variables: number[]) => void;
export type Veto = (table: Table, ...variables: number[]) => RuleKey | null;
export type Adjuster<T> = (table: Table, viewer: number, value: T, ...variables: number[]) => T;
/** Gives the task that stands in for the step, if a rule applies. */
export type Replacer = (table: Table, ...variables: number[]) => Task | undefined;

/** Where overlays meet the modules. A hook is undefined when no rule hangs on it. */
export interface Hooks {
  readonly on: Readonly<Record<EventName, Listener | undefined>>;
  readonly forbid: Readonly<Record<ForbiddableName, Veto | undefined>>;
  readonly adjust: {
    readonly [Q in QuantityName]:
      | Adjuster<(typeof QUANTITIES)[Q]['type'] extends 'boolean' ? boolean : number>
      | undefined;
  };
  readonly replace: Readonly<Record<StepName, Replacer | undefined>>;
}

export interface Ruleset extends Hooks {
  readonly figures: Figures;
  readonly players: number;
  readonly expansions: readonly Expansion[];
  readonly settings: ResolvedSettings;
  readonly grid: Grid;
  readonly sizes: Sizes;
  readonly plan: DealPlan;
  readonly catalog: Catalog;
  readonly overlays: Overlays;

  // By terrain. A product is a resource, `ANY_RESOURCE` or `NONE`.
  readonly terrains: readonly TerrainTraits[];
  readonly traits: Int32Array;
  readonly products: Int32Array;
  /** One bit for each roll that some terrain pays on without a number token. */
  readonly terrainRolls: number;
  /** By purchase, then good. */
  readonly costs: Int32Array;
  /** By purchase: a bit for each good that it cannot be had without. None if a rule may change prices. */
  readonly neededGoods: Int32Array;
  /** By piece. */
  readonly pieceLimits: Int32Array;
  /** By hex: 1 where a starting building may stand beside it. */
  readonly foundingHexes: Uint8Array;

  /** By move type, and by phase. */
  readonly turnMoves: readonly (TurnMove | undefined)[];
  readonly listersBeforeRoll: readonly Lister[];
  readonly listersAfterRoll: readonly Lister[];
  /** The type of move that each of those lists. */
  readonly typesAfterRoll: readonly number[];
  readonly listersInSpecialBuilding: readonly Lister[];
  /** The phase that follows each turn; `OWN_TURN` when the next turn does. */
  readonly phaseAfterTurn: number;
  /** By piece. */
  readonly pieces: readonly (PieceRule | undefined)[];
  readonly extension: Extension | undefined;
  readonly bandits: readonly Bandit[];
  readonly afterPlacement: readonly NonNullable<RuleModule['afterPlacement']>[];
  readonly tasks: ReadonlyMap<string, Step | Wait>;
}
