/** What there is to save up for in Cities & Knights: knights, improvements and walls. */

import { ACTIVATION, KNIGHT_PIECE, OWN_TURN, PROMOTION, TRACK_COUNT, VIA_PURCHASE, WALL } from '../../core/ids.ts';
import { ACTIVATE, IMPROVE, moveOf, PROMOTE, targetOf } from '../../core/moves.ts';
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
import { garrisonWorth } from './defense.ts';
import { POINT } from './economy.ts';
import type { Project } from './purse.ts';
import type { Situation } from './situation.ts';

/** Each level draws more cards; the abilities are listed by track. */
const LEVEL_WORTH = 45;
const ABILITY_WORTH = [70, 35, 20];
const WALL_WORTH = 14;
/** What a point of strength is worth beyond the next attack. */
const LASTING_WORTH = 12;
const SITES_TRIED = 3;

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

function improvements({ table, seat, prospects, economy }: Situation): Project[] {
  return [...Array(TRACK_COUNT).keys()]
    .filter((track) => refuseImprovement(table, seat, track) === null)
    .map((track) => {
      const price = economy.hand.map((_, good) =>
        good === commodityFor(track) ? improvementCost(table, seat, track) : 0,
      );
      return prospects.project(moveOf(IMPROVE, track), price, price, improvementWorth(table, seat, track));
    });
}

/** Whether an overlay gives knights more to do than the standard rules, so that only a trial can tell what they are worth. */
export function overlaysUseKnights({ rules }: Table): boolean {
  return rules.on.knightChanged !== undefined || rules.overlays.hints.ofKnights.length > 0;
}

/** A purchase, followed by an activation if the knight on `corner` is then inactive. `added` is the defense that they bring. */
function knightProject(
  situation: Situation,
  move: number,
  item: number,
  corner: number,
  activates: boolean,
  added: number,
): Project {
  const { table, seat, prospects, economy, trials } = situation;
  const price = economy.priceOf(item);
  const activation = economy.priceOf(ACTIVATION);
  const total = price.map((count, good) => count + (activates ? activation[good] : 0));
  const purchases = activates ? [move, moveOf(ACTIVATE, corner)] : [move];
  const gain =
    overlaysUseKnights(table) && table.tasks.length === 1 && table.rolled && table.phase === OWN_TURN
      ? trials.appraiseKnight(table, seat, purchases, total, corner)
      : garrisonWorth(table, seat, added) - garrisonWorth(table, seat, 0) + (item === ACTIVATION ? 4 : LASTING_WORTH);
  return prospects.project(move, price, total, gain);
}

function recruits(situation: Situation): Project[] {
  const { table, prospects } = situation;
  // A knight is in the way on a corner where a settlement could stand.
  const fitness = (move: number): number =>
    prospects.lures.knight[targetOf(move)] - (refuseSite(table, targetOf(move)) ? 0 : POINT);
  return prospects
    .placements(KNIGHT_PIECE)
    .sort((a, b) => fitness(b) - fitness(a))
    .slice(0, overlaysUseKnights(table) ? SITES_TRIED : 1)
    .filter((move, index) => index === 0 || fitness(move) > 0)
    .map((move) => knightProject(situation, move, KNIGHT_PIECE, targetOf(move), true, 1));
}

function training(situation: Situation): Project[] {
  const { table, seat } = situation;
  return knightsOf(table, seat).flatMap((knight) => {
    const corner = table.knightCorner[knight];
    const strength = table.knightStrength[knight];
    const addedAt = (active: number): number =>
      defenseOfKnight(table, knight, seat, active) - defenseOfKnight(table, knight, seat);
    const projects: Project[] = [];
    if (refuseActivation(table, seat, knight, VIA_PURCHASE) === null) {
      projects.push(knightProject(situation, moveOf(ACTIVATE, corner), ACTIVATION, corner, false, addedAt(strength)));
    }
    if (refusePromotion(table, seat, knight, VIA_PURCHASE) === null) {
      projects.push(
        knightProject(
          situation,
          moveOf(PROMOTE, corner),
          PROMOTION,
          corner,
          !isActive(table, knight),
          addedAt(strength + 1),
        ),
      );
    }
    return projects;
  });
}

export function knightlyProjects(situation: Situation): Project[] {
  const { prospects, economy } = situation;
  const price = economy.priceOf(WALL);
  const walls = prospects
    .placements(WALL)
    .slice(0, 1)
    .map((move) => prospects.project(move, price, price, WALL_WORTH));
  return [...improvements(situation), ...recruits(situation), ...training(situation), ...walls];
}
