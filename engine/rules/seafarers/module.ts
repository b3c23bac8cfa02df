import type { ResolvedSettings } from '../../../scenario-schema/format/settings.ts';
import type { RuleModule } from '../../core/modules.ts';
import { PIRATE } from './pirate.ts';
import { SAIL, SHIP_RULE } from './ships.ts';

export function seafarersModule(settings: ResolvedSettings): RuleModule {
  return { moves: [SAIL], pieces: [SHIP_RULE], bandits: settings.pirate ? [PIRATE] : [] };
}
