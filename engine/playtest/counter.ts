/** Counts games into a tally. It looks once a round and once at the end, and so costs a move nothing. */
import { NONE } from '../board/grid.ts';
import { GOOD_COUNT, LAND, ROAD } from '../core/ids.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import { type Area, areasOf } from './areas.ts';
import type { Plan } from './plan.ts';
import { Race } from './race.ts';
import { STALL_CAUSES } from './report-types.ts';
import { pointSourcesOf, splitPoints } from './scores.ts';
import { stallCauseOf } from './stalls.ts';
import { keepIfOdder, MOST_LEAD_CHANGES_TOLD_APART, MOST_TURNS_TOLD_APART, type Tally } from './tally.ts';

function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function emptyTally(ruleset: Ruleset, plan: Plan): Tally {
  const { players, catalog, grid } = ruleset;
  const sources = pointSourcesOf(ruleset).length;
  const areas = areasOf(ruleset).length;
  return {
    plan,
    odd: {},
    games: 0,
    finished: 0,
    moves: 0,
    wins: zeros(players),
    unfinished: { turnLimit: 0, ruleError: 0, noRoomToFound: 0 },
    stalls: Object.fromEntries(STALL_CAUSES.map((cause) => [cause, 0])) as Tally['stalls'],
    errors: {},
    turns: 0,
    turnsSquared: 0,
    byTurns: zeros(Math.min(plan.maxTurns, MOST_TURNS_TOLD_APART) + 1),
    leadChanges: 0,
    leadChangesSquared: 0,
    byLeadChanges: zeros(MOST_LEAD_CHANGES_TOLD_APART + 1),
    halfwayLeaders: 0,
    halfwayLeaderWins: 0,
    points: zeros(sources),
    pointHolders: zeros(sources),
    founded: 0,
    earned: zeros(players * GOOD_COUNT),
    missing: zeros(GOOD_COUNT),
    starts: zeros(grid.cornerCount),
    winningStarts: zeros(grid.cornerCount),
    buildings: zeros(grid.cornerCount),
    land: zeros(grid.hexCount),
    unusedLand: zeros(grid.hexCount),
    sunkLand: zeros(grid.hexCount),
    areaDealt: zeros(areas),
    areaReached: zeros(areas),
    applied: zeros(catalog.ruleKeys.length),
    faceTimes: zeros(catalog.faces.length),
    faceGames: zeros(catalog.faces.length),
  };
}

/** By face. */
export function facesWithEffects({ figures }: Ruleset): boolean[] {
  return figures.program.overlays.flatMap(({ faces }) => faces.map(({ effects }) => effects.length > 0));
}

function produces(table: Table, hex: number): boolean {
  const terrain = table.terrain[hex];
  return table.rules.products[terrain] !== NONE && (table.rules.traits[terrain] & LAND) !== 0;
}

function isReached(table: Table, hex: number): boolean {
  if (!(table.hexTraits[hex] & LAND)) return false;
  const { hexCorners, hexEdges } = table.grid;
  for (let slot = hex * 6; slot < hex * 6 + 6; slot++) {
    if (table.occupant[hexCorners[slot]] !== NONE || table.edgePiece[hexEdges[slot]] === ROAD) return true;
  }
  return false;
}

/** The face of a token that is out of its pile and has been seen, or `NONE`. */
function faceShown(table: Table, token: number): number {
  const { kinds, kindOf } = table.rules.catalog;
  const isOut = table.tokenHolder[token] !== kinds[kindOf[token]].pile;
  return isOut && table.tokenSeen[token] !== 0 ? table.tokenFace[token] : NONE;
}

export class GameCounter {
  readonly tally: Tally;
  /** The turn at whose start `lookAtRound` is next due. */
  nextLook = 1;

  private readonly race: Race;
  private readonly areas: readonly Area[];
  private readonly hasEffects: readonly boolean[];
  /** By corner: whose starting building stood there. */
  private readonly founders: Int32Array;
  /** By hex: its terrain when the first turn began. */
  private readonly firstTerrains: Int32Array;
  /** By token: what `faceShown` gave when the first turn began. */
  private readonly firstFaces: Int32Array;

  constructor(ruleset: Ruleset, plan: Plan) {
    this.tally = emptyTally(ruleset, plan);
    this.race = new Race(ruleset.players, plan.maxTurns);
    this.areas = areasOf(ruleset);
    this.hasEffects = facesWithEffects(ruleset);
    this.founders = new Int32Array(ruleset.grid.cornerCount);
    this.firstTerrains = new Int32Array(ruleset.grid.hexCount);
    this.firstFaces = new Int32Array(ruleset.catalog.kindOf.length);
  }

  /** Call before a game is dealt. */
  begin(table: Table): void {
    table.applied.fill(0);
    table.earned.fill(0);
    table.facesUsed.fill(0);
    this.firstFaces.fill(NONE);
    this.race.reset();
    this.nextLook = 1;
  }

  lookAtRound(table: Table): void {
    if (this.nextLook === 1) {
      this.founders.set(table.cornerOwner);
      this.firstTerrains.set(table.terrain.subarray(0, table.grid.hexCount));
      for (let token = 0; token < this.firstFaces.length; token++) this.firstFaces[token] = faceShown(table, token);
    }
    this.race.look(table);
    this.nextLook += table.seats;
  }

  end(table: Table, index: number, moves: number): void {
    const { tally } = this;
    tally.games += 1;
    tally.moves += moves;
    for (let rule = 0; rule < table.applied.length; rule++) tally.applied[rule] += table.applied[rule];
    if (table.facesUsed.length > 0) this.countFaces(table);
    const winner = this.countOutcome(table, index);
    if (this.nextLook === 1) return;
    tally.founded += 1;
    this.countIncome(table);
    this.countCorners(table, winner);
    this.countLand(table);
  }

  /** Returns the winner, or `NONE`. */
  private countOutcome(table: Table, index: number): number {
    const { tally } = this;
    const { outcome, turnNumber: turns } = table;
    const { maxTurns } = tally.plan;
    if (!outcome || turns > maxTurns) {
      const cause = stallCauseOf(table, this.race);
      tally.unfinished.turnLimit += 1;
      tally.stalls[cause] += 1;
      keepIfOdder(tally.odd, { kind: 'stalled', index, turns: maxTurns, cause });
      return NONE;
    }
    if (outcome.kind === 'finished') {
      this.countLength(index, turns);
      if (outcome.winner === null) keepIfOdder(tally.odd, { kind: 'noWinner', index, turns });
      else this.countWin(table, index, outcome.winner);
      return outcome.winner ?? NONE;
    }
    tally.unfinished[outcome.kind] += 1;
    if (outcome.kind === 'ruleError') {
      tally.errors[outcome.rule] = (tally.errors[outcome.rule] ?? 0) + 1;
      keepIfOdder(tally.odd, { kind: 'ruleError', index, turns, rule: outcome.rule, cause: outcome.cause });
    } else keepIfOdder(tally.odd, { kind: 'noRoomToFound', index, turns });
    return NONE;
  }

  private countLength(index: number, turns: number): void {
    const { tally } = this;
    tally.finished += 1;
    tally.turns += turns;
    tally.turnsSquared += turns * turns;
    tally.byTurns[Math.min(turns, MOST_TURNS_TOLD_APART)] += 1;
    keepIfOdder(tally.odd, { kind: 'shortest', index, turns });
    keepIfOdder(tally.odd, { kind: 'longest', index, turns });
  }

  private countWin(table: Table, index: number, winner: number): void {
    const { tally, race } = this;
    race.finish(table, winner);
    const { leadChanges, halfwayLeader, scores } = race;
    tally.wins[winner] += 1;
    tally.leadChanges += leadChanges;
    tally.leadChangesSquared += leadChanges * leadChanges;
    tally.byLeadChanges[Math.min(leadChanges, MOST_LEAD_CHANGES_TOLD_APART)] += 1;
    if (halfwayLeader !== NONE) tally.halfwayLeaders += 1;
    if (halfwayLeader === winner) tally.halfwayLeaderWins += 1;
    const parts = splitPoints(table, winner);
    for (let source = 0; source < parts.length; source++) {
      tally.points[source] += parts[source];
      if (parts[source] !== 0) tally.pointHolders[source] += 1;
    }
    const keep = (kind: 'mostLeadChanges' | 'comeback' | 'landslide', value: number): void => {
      if (value > 0) keepIfOdder(tally.odd, { kind, index, turns: table.turnNumber, value });
    };
    keep('mostLeadChanges', leadChanges);
    keep('comeback', race.deficits[winner]);
    keep(
      'landslide',
      scores[winner] -
        scores.reduce((best, score, seat) => (seat === winner ? best : Math.max(best, score)), -Infinity),
    );
  }

  private countFaces(table: Table): void {
    const times = Array.from(table.facesUsed, (uses, face) => (this.hasEffects[face] ? uses : 0));
    for (let token = 0; token < this.firstFaces.length; token++) {
      const [first, last] = [this.firstFaces[token], faceShown(table, token)];
      if (last !== NONE && !this.hasEffects[last]) times[last] += 1;
      if (first !== NONE && first !== last && !this.hasEffects[first]) times[first] += 1;
    }
    for (const [face, seen] of times.entries()) {
      const count = Math.max(seen, table.facesUsed[face]);
      this.tally.faceTimes[face] += count;
      if (count > 0) this.tally.faceGames[face] += 1;
    }
  }

  private countIncome({ earned, goods }: Table): void {
    for (let good = 0; good < goods; good++) {
      let total = 0;
      for (let cell = good; cell < earned.length; cell += GOOD_COUNT) {
        this.tally.earned[cell] += earned[cell];
        total += earned[cell];
      }
      if (total === 0) this.tally.missing[good] += 1;
    }
  }

  private countCorners({ cornerOwner }: Table, winner: number): void {
    const { tally, founders } = this;
    for (let corner = 0; corner < founders.length; corner++) {
      if (cornerOwner[corner] !== NONE) tally.buildings[corner] += 1;
      if (founders[corner] === NONE) continue;
      tally.starts[corner] += 1;
      if (founders[corner] === winner) tally.winningStarts[corner] += 1;
    }
  }

  private countLand(table: Table): void {
    const { tally, areas } = this;
    const { hexCorners, hexCount } = table.grid;
    const { traits } = table.rules;
    for (let hex = 0; hex < hexCount; hex++) {
      if (traits[this.firstTerrains[hex]] & ~traits[table.terrain[hex]] & LAND) tally.sunkLand[hex] += 1;
      if (!produces(table, hex)) continue;
      let slot = hex * 6;
      while (slot < hex * 6 + 6 && table.cornerOwner[hexCorners[slot]] === NONE) slot += 1;
      tally.land[hex] += 1;
      if (slot === hex * 6 + 6) tally.unusedLand[hex] += 1;
    }
    for (let area = 0; area < areas.length; area++) {
      const { hexes } = areas[area];
      if (!hexes.some((hex) => produces(table, hex))) continue;
      tally.areaDealt[area] += 1;
      if (hexes.some((hex) => isReached(table, hex))) tally.areaReached[area] += 1;
    }
  }
}
