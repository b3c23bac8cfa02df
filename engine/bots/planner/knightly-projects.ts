/** What there is to save up for in Cities & Knights: knights, improvements and walls. */

import { ACTIVATION, KNIGHT_PIECE, OWN_TURN, PROMOTION, TRACK_COUNT, VIA_PURCHASE, WALL } from '../../core/ids.ts';
import { ACTIVATE, BUILD, IMPROVE, moveOf, PROMOTE, targetOf, typeOf } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { refuseSite } from '../../rules/base/sites.ts';
import { defenseOfKnight } from '../../rules/cities-and-knights/barbarians.ts';
import {
  commodityFor,
  improvementCost,
  levelOf,
  refuseImprovement,
  winsMetropolis,
} from '../../rules/cities-and-knights/improvements.ts';
import { refuseActivation, refusePromotion } from '../../rules/cities-and-knights/knight-moves.ts';
import { isActive, knightsOf } from '../../rules/cities-and-knights/knights.ts';
import { ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL } from '../../rules/fixed-figures.ts';
import { Garrison } from './defense.ts';
import { POINT } from './economy.ts';
import { type Counts, type Project, sumOf } from './purse.ts';
import type { Situation } from './situation.ts';
import { bestOf } from './spending.ts';

/** Each level draws more cards; the abilities are listed by track. */
const LEVEL_WORTH = 45;
const ABILITY_WORTH = [70, 35, 20];
const WALL_WORTH = 14;
/** What a point of strength is worth beyond the next attack. */
const LASTING_WORTH = 12;
const WAKING_WORTH = 4;
const SITES_TRIED = 2;
/** For how many rounds after its turn an appraisal serves: to buy by, and to save up by. */
const ROUNDS_TO_BUY = 3;
const ROUNDS_TO_SAVE = 8;
/** A knight whose waking was worth this much is taken to have as much to do wherever it goes next. */
const BUSY = 60;
const FAINT_PULL = 15;

function improvementWorth(table: Table, seat: number, track: number): number {
  const next = levelOf(table, seat, track) + 1;
  const prizeLevel = [METROPOLIS_LEVEL, TOP_LEVEL].find(
    (level) => level >= next && winsMetropolis(table, seat, track, level),
  );
  const prize = prizeLevel === undefined ? 0 : 2.2 * POINT * 0.45 ** (prizeLevel - next);
  return (
    LEVEL_WORTH * (next > METROPOLIS_LEVEL ? 0.6 : 1) + (next === ABILITY_LEVEL ? ABILITY_WORTH[track] : 0) + prize
  );
}

function addImprovements({ table, seat, prospects, economy }: Situation, projects: Project[]): void {
  for (let track = 0; track < TRACK_COUNT; track++) {
    if (refuseImprovement(table, seat, track) !== null) continue;
    const price = sumOf(economy.hand, economy.hand, -1);
    price[commodityFor(track)] = improvementCost(table, seat, track);
    projects.push(prospects.project(moveOf(IMPROVE, track), price, price, improvementWorth(table, seat, track)));
  }
}

/** Whether an overlay gives knights more to do than the standard rules, so that only a trial can tell what they are worth. */
export function overlaysUseKnights({ rules }: Table): boolean {
  return rules.on.knightChanged !== undefined || rules.overlays.hints.ofKnights.length > 0;
}

/** The knights that one plan could buy, wake and promote. */
class Levy {
  private readonly garrison: Garrison;
  private readonly activation: Counts;
  private bareStanding: number | undefined = undefined;

  constructor(
    private readonly situation: Situation,
    private readonly projects: Project[],
  ) {
    this.garrison = new Garrison(situation.table, situation.seat);
    this.activation = situation.economy.priceOf(ACTIVATION);
  }

  addRecruits(): void {
    const { table, prospects, economy } = this.situation;
    const isChoosy = overlaysUseKnights(table) && economy.lackOf(economy.priceOf(KNIGHT_PIECE)) === 0;
    // A knight is in the way on a corner where a settlement could stand.
    const fitness = (corner: number): number =>
      prospects.lures.knight[corner] - (refuseSite(table, corner) ? 0 : POINT);
    const sites = bestOf(prospects.places(KNIGHT_PIECE), isChoosy ? SITES_TRIED : 1, fitness);
    for (const site of sites)
      if (site === sites[0] || fitness(site) > 0) this.add(moveOf(BUILD, site, KNIGHT_PIECE), KNIGHT_PIECE, true, 1);
  }

  addTraining(knight: number): void {
    const { table, seat } = this.situation;
    const corner = table.knightCorner[knight];
    const strength = table.knightStrength[knight];
    const addedAt = (active: number): number =>
      defenseOfKnight(table, knight, seat, active) - defenseOfKnight(table, knight, seat);
    if (refuseActivation(table, seat, knight, VIA_PURCHASE) === null)
      this.add(moveOf(ACTIVATE, corner), ACTIVATION, false, addedAt(strength));
    if (refusePromotion(table, seat, knight, VIA_PURCHASE) === null)
      this.add(moveOf(PROMOTE, corner), PROMOTION, !isActive(table, knight), addedAt(strength + 1));
  }

  /** A purchase, followed by an activation if the knight is then inactive. `added` is the defense that they bring. */
  private add(move: number, item: number, activates: boolean, added: number): void {
    const { table, prospects, economy } = this.situation;
    const price = economy.priceOf(item);
    const total = activates ? sumOf(price, this.activation) : price;
    const forDefense = this.garrison.worthWith(added) - this.garrison.worthWith(0);
    const beyond = overlaysUseKnights(table) ? this.appraise(move, activates, price, total, forDefense) : undefined;
    const gain = forDefense + (beyond ?? (item === ACTIVATION ? WAKING_WORTH : LASTING_WORTH));
    this.projects.push(prospects.project(move, price, total, gain));
  }

  /** What a trial finds beyond defense, which is left out because it changes with each roll. Undefined if none is made. */
  private appraise(
    move: number,
    activates: boolean,
    price: Counts,
    total: Counts,
    forDefense: number,
  ): number | undefined {
    const { situation } = this;
    const { table, seat, economy, memory } = situation;
    const isFreeToBuild = table.tasks.length === 1 && table.rolled && table.phase === OWN_TURN;
    const { appraisals } = memory;
    const canPay = isFreeToBuild && economy.lackOf(price) === 0;
    const known = appraisals.recall(move, situation.roundsAgo(canPay ? ROUNDS_TO_BUY : ROUNDS_TO_SAVE));
    if (known !== undefined) return known;
    const corner = targetOf(move);
    const knight = table.knightAt[corner];
    const wakes = typeOf(move) === ACTIVATE;
    const lately = memory.busyKnights.recall(knight, situation.roundsAgo(ROUNDS_TO_SAVE));
    if (wakes && lately !== undefined) return lately;
    const mayBuy = canPay || (isFreeToBuild && (wakes || situation.prospects.lures.knight[corner] > 0));
    if (!mayBuy || (lately === undefined && !this.mayBeWanted(corner))) return undefined;
    const purchases = activates ? [move, moveOf(ACTIVATE, corner)] : [move];
    const { trials } = situation;
    this.bareStanding ??= trials.bareStanding(table, seat);
    const beyond = trials.appraiseKnight(table, seat, purchases, total, corner, this.bareStanding) - forDefense;
    if (wakes && beyond >= BUSY) memory.busyKnights.keep(knight, table.turnNumber, beyond);
    return appraisals.keep(move, table.turnNumber, beyond);
  }

  /** Unless a rule watches knights, it is for the hints to say where they have more to do than to defend. */
  private mayBeWanted(corner: number): boolean {
    const { situation } = this;
    return situation.open.rules.on.knightChanged !== undefined || situation.pulls.at(corner, true) > FAINT_PULL;
  }
}

export function knightlyProjects(situation: Situation): Project[] {
  const { table, seat, prospects, economy } = situation;
  const projects: Project[] = [];
  addImprovements(situation, projects);
  const levy = new Levy(situation, projects);
  levy.addRecruits();
  for (const knight of knightsOf(table, seat)) levy.addTraining(knight);
  const [wall] = prospects.places(WALL);
  if (wall !== undefined) {
    const price = economy.priceOf(WALL);
    projects.push(prospects.project(moveOf(BUILD, wall, WALL), price, price, WALL_WORTH));
  }
  return projects;
}
