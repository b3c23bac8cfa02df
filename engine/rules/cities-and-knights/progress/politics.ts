import { ALL_CARDS, type PROGRESS_DECKS } from '../../../../scenario-schema/format/names.ts';
import { NONE } from '../../../board/grid.ts';
import { type Asker, question } from '../../../core/choices.ts';
import { KNIGHT_PIECE, LONGEST_ROUTE, VIA_CARD } from '../../../core/ids.ts';
import { IntList } from '../../../core/moves.ts';
import type { Table } from '../../../core/table.ts';
import { reassignAward } from '../../base/awards.ts';
import { placementsOf, placePiece, vetoPlacement } from '../../base/building.ts';
import { cardCell, cardCountOf, cardNamesOf } from '../../base/cards.ts';
import { DISCARD_CARDS, oweHalfOfHand } from '../../base/discards.ts';
import { removeRoute, takeRouteOff } from '../../base/removing.ts';
import { BANDIT_BITS, canMoveBandit, oweRobbery, ROBS_ALL } from '../../base/robber.ts';
import { measureAt, measureRoute, routeEndsAt } from '../../base/routes.ts';
import { WEDDING_GIFTS } from '../../fixed-figures.ts';
import { isOpenShip } from '../../seafarers/open-ships.ts';
import { displaceKnight, KNIGHT_RULE, refuseActivation } from '../knight-moves.ts';
import {
  activateKnight,
  BASIC,
  isActive,
  knightsInStock,
  knightsOf,
  ownerOf,
  recruitKnight,
  removeKnight,
} from '../knights.ts';
import { asking, type CardRule, goodsHeld, handOver, leadersFor, mayTarget, rivalsFor } from './card.ts';
import { kindsHeld } from './decks.ts';

/** `a`: the strength of the knight that may be placed. `b`: 1 if it is active. */
const DEFECTOR = question({
  name: 'defector',
  type: 'corner',
  optional: true,
  candidates(table, { seat, a: strength }) {
    if (knightsInStock(table, seat, strength) === 0) return [];
    const corners = new IntList();
    KNIGHT_RULE.candidates(table, seat, VIA_CARD, corners);
    return corners
      .toArray()
      .filter(
        (corner) =>
          !KNIGHT_RULE.refuse(table, seat, corner, VIA_CARD) &&
          !vetoPlacement(table, seat, KNIGHT_PIECE, corner, VIA_CARD),
      );
  },
  answer(table, { seat, a: strength, b: active }, corner): void {
    table.log?.push({ type: 'built', seat, piece: 'knight', at: table.grid.names.corner[corner], via: 'card' });
    recruitKnight(table, seat, corner, strength, active === 1);
    table.rules.on.built?.(table, seat, KNIGHT_PIECE, corner, NONE, VIA_CARD);
  },
});

/** The victim picks the knight. `a`: who played the card. */
const DESERTER = question({
  name: 'deserter',
  type: 'knight',
  candidates: (table, { seat: victim, a: player }) =>
    knightsOf(table, victim).filter((knight) => mayTarget(table, player, 'deserter', { victim, knight })),
  answer(table, { a: player }, knight): void {
    const strength = table.knightStrength[knight];
    DEFECTOR.ask(
      table,
      player,
      knightsInStock(table, player, strength) > 0 ? strength : BASIC,
      Number(isActive(table, knight)),
    );
    removeKnight(table, knight);
  },
});

const DESERTER_VICTIM = question({
  name: 'deserterVictim',
  type: 'seat',
  candidates: (table, { seat }) =>
    rivalsFor(table, seat, 'deserter').filter((victim) => DESERTER.hasCandidate(table, victim, seat)),
  answer: (table, { seat }, victim) => DESERTER.ask(table, victim, seat),
});

/** The player's own piece, of the kind in `a`, may go back on any edge but the one in `b`. Only then does the award move. */
const RELAY = question({
  name: 'relay',
  type: 'edge',
  optional: true,
  candidates: (table, { seat, a: piece, b: from }) =>
    placementsOf(table, seat, piece, VIA_CARD)
      .toArray()
      .filter((edge) => edge !== from),
  answer: (table, { seat, a: piece }, edge) => placePiece(table, seat, piece, edge, VIA_CARD),
  otherwise: (table) => reassignAward(table, LONGEST_ROUTE),
});

const DIPLOMAT = question({
  name: 'diplomat',
  type: 'edge',
  candidates(table, { seat }, enough) {
    const open: number[] = [];
    for (let victim = 0; victim < table.seats; victim++) {
      // The newest pieces are the likeliest to be open.
      for (let position = table.routeCount[victim] - 1; position >= 0 && open.length !== enough; position--) {
        const edge = table.routes[victim * table.rules.sizes.routes + position];
        if (isOpenShip(table, victim, edge) && mayTarget(table, seat, 'diplomat', { victim, edge })) open.push(edge);
      }
    }
    return open.sort((a, b) => a - b);
  },
  answer(table, { seat }, edge): void {
    if (table.edgeOwner[edge] !== seat) {
      removeRoute(table, edge);
      return;
    }
    RELAY.ask(table, seat, table.edgePiece[edge], edge);
    takeRouteOff(table, edge);
    measureRoute(table, seat);
  },
});

const INTRIGUE = question({
  name: 'intrigue',
  type: 'knight',
  candidates: (table, { seat }) =>
    knightsOf(table, NONE).filter((knight) => {
      const victim = ownerOf(table, knight);
      return (
        victim !== seat &&
        routeEndsAt(table, seat, table.knightCorner[knight], NONE) &&
        mayTarget(table, seat, 'intrigue', { victim, knight })
      );
    }),
  answer(table, { seat }, knight): void {
    const corner = table.knightCorner[knight];
    displaceKnight(table, knight, seat);
    measureAt(table, corner);
  },
});

/** `a`: the victim. */
const SPY = question({
  name: 'spy',
  type: 'card',
  optional: true,
  candidates: (table, { a: victim }) => kindsHeld(table, victim),
  shows: (table, { a: victim }) => ({ seat: victim, cards: cardNamesOf(table, victim) }),
  answer(table, { seat, a: victim }, card): void {
    table.cards[cardCell(table, victim, card)] -= 1;
    table.cards[cardCell(table, seat, card)] += 1;
    table.log?.push({ type: 'cardTaken', seat, victim, card: ALL_CARDS[card] });
  },
});

const SPY_VICTIM = question({
  name: 'spyVictim',
  type: 'seat',
  candidates: (table, { seat }) => rivalsFor(table, seat, 'spy').filter((victim) => cardCountOf(table, victim) > 0),
  answer: (table, { seat }, victim) => SPY.ask(table, seat, victim),
});

function idleKnights(table: Table, seat: number): number[] {
  return knightsOf(table, seat).filter((knight) => refuseActivation(table, seat, knight, VIA_CARD) === null);
}

/** The order is asked for only where an overlay could make it matter. `a`: one bit for each knight already roused. */
const WARLORD: Asker = question({
  name: 'warlord',
  type: 'knight',
  candidates: (table, { seat, a }) =>
    idleKnights(table, seat).filter((knight) => !(a & (1 << (knight % table.rules.sizes.knights)))),
  answer(table, { seat, a }, knight): void {
    WARLORD.ask(table, seat, a | (1 << (knight % table.rules.sizes.knights)));
    activateKnight(table, knight);
  },
});

/** The giver picks each card. `a`: who gets it. */
const WEDDING = question({
  name: 'wedding',
  type: 'resource',
  candidates: (table, { seat }) => goodsHeld(table, seat),
  answer: (table, { seat, a: to }, good) => handOver(table, seat, to, good),
});

function saboteurVictims(table: Table, seat: number): number[] {
  return leadersFor(table, seat, 'saboteur', 0).filter((victim) => table.handSize[victim] > 1);
}

export const POLITICS_CARDS: Readonly<Record<Exclude<keyof typeof PROGRESS_DECKS.politics, 'constitution'>, CardRule>> =
  {
    bishop: {
      useful: (table, seat) => canMoveBandit(table, seat, BANDIT_BITS.robber, VIA_CARD),
      play: (table, seat) => oweRobbery(table, seat, VIA_CARD, BANDIT_BITS.robber | ROBS_ALL),
    },
    deserter: asking(DESERTER_VICTIM, DESERTER, DEFECTOR),
    diplomat: asking(DIPLOMAT, RELAY),
    intrigue: asking(INTRIGUE),
    saboteur: {
      useful: (table, seat) => saboteurVictims(table, seat).length > 0,
      play(table, seat): void {
        for (const victim of saboteurVictims(table, seat)) oweHalfOfHand(table, victim);
        table.push(DISCARD_CARDS, seat);
      },
    },
    spy: asking(SPY_VICTIM, SPY),
    warlord: {
      ...asking(WARLORD),
      play(table, seat): void {
        const knights = idleKnights(table, seat);
        if (table.rules.on.knightChanged && knights.length > 1) WARLORD.ask(table, seat);
        else for (const knight of knights) activateKnight(table, knight);
      },
    },
    wedding: {
      useful: (table, seat) => leadersFor(table, seat, 'wedding', 1).length > 0,
      play(table, seat): void {
        for (const giver of leadersFor(table, seat, 'wedding', 1).toReversed()) {
          for (let gift = 0; gift < WEDDING_GIFTS; gift++) WEDDING.ask(table, giver, seat);
        }
      },
      asks: [WEDDING],
    },
  };
