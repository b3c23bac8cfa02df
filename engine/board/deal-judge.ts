/** Says how far a board is from its regions' constraints. A hex is judged only for what is free to move on it. */
import { CONSTRAINT_GROUPS, type ConstraintName } from '../../scenario-schema/format/constraints.ts';
import { RESOURCES } from '../../scenario-schema/format/names.ts';
import { type LaidBoard, MEASURES, type Measure, pipsOfHex } from './deal-measures.ts';
import type { UnmetConstraint } from './deal-numbers.ts';
import type { ConstrainedRegion, DealPlan } from './deal-plan.ts';
import { ResourceTally } from './deal-tally.ts';

/** By hex: the hexes that it may trade with, itself among them. Nothing for one that must stay. */
export type Peers = readonly (readonly number[] | undefined)[];

export interface Freedom {
  readonly regions: readonly ConstrainedRegion[];
  readonly terrainPeers: Peers;
  readonly numberPeers: Peers;
}

export function peersOf(pools: readonly (readonly number[])[]): Peers {
  const peers: (readonly number[])[] = [];
  for (const pool of pools) for (const hex of pool) peers[hex] = pool;
  return peers;
}

interface Check {
  readonly constraint: ConstraintName;
  readonly measure: Measure;
  /** It is about the region as a whole, and gives the same for each of its hexes. */
  readonly whole: boolean;
}

interface JudgedRegion {
  readonly region: ConstrainedRegion;
  tally: ResourceTally;
  readonly checks: Check[];
}

export class Judge {
  private readonly regions: JudgedRegion[];
  private readonly regionAt: (JudgedRegion | undefined)[] = [];
  /** By terrain: its resource, or -1. */
  private readonly resources: number[];

  constructor(
    private readonly plan: DealPlan,
    private readonly board: LaidBoard,
    private readonly freedom: Freedom,
  ) {
    this.resources = plan.terrains.map(({ produces }) => (RESOURCES as readonly string[]).indexOf(produces));
    this.regions = freedom.regions.map((region) => this.judged(region));
    for (const judged of this.regions) for (const hex of judged.region.hexes) this.regionAt[hex] = judged;
  }

  private judged(region: ConstrainedRegion): JudgedRegion {
    const { terrainPeers, numberPeers } = this.freedom;
    const { further, redApart, sameApart, noRedOn } = region;
    const limits = { ...further, redApart, sameApart, noRedOn: noRedOn.length > 0 };
    const isOn = (name: ConstraintName): boolean => (limits[name] ?? false) !== false;
    const judged: JudgedRegion = { region, tally: new ResourceTally(), checks: [] };
    if (!region.hexes.some((hex) => terrainPeers[hex] ?? numberPeers[hex])) return judged;
    for (const constraint of CONSTRAINT_GROUPS.resources.filter(isOn))
      judged.checks.push({ constraint, whole: true, measure: () => judged.tally.faults(constraint, further) });
    for (const [group, peers] of [
      ['terrains', terrainPeers],
      ['numbers', numberPeers],
    ] as const) {
      for (const constraint of CONSTRAINT_GROUPS[group].filter(isOn)) {
        const measure = MEASURES[constraint](this.plan, this.board, region, Number(limits[constraint]));
        // A red number that must stay can still be given another terrain.
        const others = constraint === 'noRedOn' ? terrainPeers : [];
        judged.checks.push({
          constraint,
          whole: false,
          measure: (hex) => ((peers[hex] ?? others[hex]) ? measure(hex) : 0),
        });
      }
    }
    return judged;
  }

  /** Call with -1 before a hex changes, and with 1 after. */
  count(hex: number, change: 1 | -1): void {
    const resource = this.resources[this.board.terrain[hex]];
    const pips = resource < 0 ? 0 : pipsOfHex(this.plan, this.board, hex);
    if (pips > 0) this.regionAt[hex]?.tally.count(resource, this.board.number[hex], pips, change);
  }

  /** Call after the board has been changed from outside. */
  recount(): void {
    for (const judged of this.regions) {
      judged.tally = new ResourceTally();
      for (const hex of judged.region.hexes) this.count(hex, 1);
    }
  }

  /** The faults of a hex, and of its region as a whole. */
  faultsAt(hex: number): number {
    let sum = 0;
    const checks = this.regionAt[hex]?.checks;
    if (checks) for (const { measure } of checks) sum += measure(hex);
    return sum;
  }

  unmet(): UnmetConstraint[] {
    return this.regions.flatMap(({ region, checks }) =>
      checks
        .filter(({ measure, whole }) => (whole ? measure(0) > 0 : region.hexes.some((hex) => measure(hex) > 0)))
        .map(({ constraint }) => ({ region: region.id, constraint })),
    );
  }
}
