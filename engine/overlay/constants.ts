/** The words that are known before the deal. */
import { EXPANSIONS, type Expansion } from '../../scenario-schema/format/names.ts';
import type { Implementation } from './evaluate.ts';

export interface ConstantWords {
  readonly players: Implementation<unknown, number>;
  readonly uses: Implementation<unknown, boolean>;
  readonly min: Implementation<unknown, number>;
  readonly max: Implementation<unknown, number>;
  readonly abs: Implementation<unknown, number>;
}

export function constantWords(players: number, expansions: readonly Expansion[]): ConstantWords {
  return {
    players: () => players,
    uses: (_world, expansion) => expansions.includes(EXPANSIONS[expansion]),
    min: (_world, a, b) => Math.min(a, b),
    max: (_world, a, b) => Math.max(a, b),
    abs: (_world, value) => Math.abs(value),
  };
}
