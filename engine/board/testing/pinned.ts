import { setupsOf } from '../../setup/check-scenario.ts';

export const PINNED_SEEDS = [0, 42, 'spring-open'];

/** Every number of players, without and with each optional expansion. */
export const tablesOf = (scenario) => scenario.layouts.flatMap((layout) => setupsOf(scenario, layout));
