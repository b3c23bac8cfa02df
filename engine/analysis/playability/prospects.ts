/** The best that each hex can turn out to be, over every deal and every rule that changes terrains. */
import { NONE } from '../../board/grid.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { Powers } from './powers.ts';

export interface Prospects {
  /** By hex, the frame included: the trait bits of every terrain that it may have. */
  readonly traits: Int32Array;
  /** One bit for each product that it may be dealt and pay out. */
  readonly dealtProducts: Int32Array;
  /** The bits of what a rule may make any hex produce. */
  readonly madeProducts: number;
}

function terrainsMadeBy(powers: Powers, { terrains }: Ruleset): number[] {
  const made = powers.named('setTerrain').map(({ args }) => args.to);
  const isMade = (terrain: string): boolean =>
    (terrain === 'sea' && powers.has('sink')) || made.some((to) => to.op !== 'name' || to.name === terrain);
  return [...terrains.keys()].filter((id) => isMade(terrains[id].id));
}

export function prospectsOf(rules: Ruleset, powers: Powers): Prospects {
  const { plan, grid, terrains } = rules;
  const union = (ids: readonly number[], bits: (id: number) => number): number =>
    ids.reduce((all, id) => all | bits(id), 0);
  const traitsOf = (ids: readonly number[]): number => union(ids, (id) => rules.traits[id]);
  const productsOf = (ids: readonly number[], numbered: boolean): number =>
    union(ids, (id) => {
      const pays = (numbered && terrains[id].takesNumber) || terrains[id].numbers?.length;
      return pays && rules.products[id] !== NONE ? 1 << rules.products[id] : 0;
    });

  const made = terrainsMadeBy(powers, rules);
  const madeTraits = traitsOf(made);
  const movesNumbers = powers.has('setNumber', 'moveNumber', 'stackNumbers');
  const pools = plan.regions.map((region) => [...new Set(region.terrains)]);
  const terrainsAt = (hex: number): number[] =>
    plan.terrain[hex] === NONE ? pools[plan.regionOf[hex]] : [plan.terrain[hex]];
  const isNumbered = (hex: number): boolean =>
    movesNumbers || plan.number[hex] !== 0 || plan.regions[plan.regionOf[hex]]?.numbers.length > 0;
  return {
    traits: plan.terrain.map((_, hex) => traitsOf(terrainsAt(hex)) | (hex === grid.frame ? 0 : madeTraits)),
    dealtProducts: plan.terrain.map((_, hex) => productsOf(terrainsAt(hex), isNumbered(hex))),
    madeProducts: productsOf(made, true),
  };
}
