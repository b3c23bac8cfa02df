/** What one viewer may see of a game. */

import { AWARDS, HARBOR_VALUES, type Harbor, PIECES } from '../../scenario-schema/format/names.ts';
import { FACE_DOWN, NUMBER_FACE_DOWN } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import { STEP_BUDGET } from '../core/fault.ts';
import { ALL_SEEING, ONLOOKER, OWN_TURN, SETTLEMENT } from '../core/ids.ts';
import { looking } from '../core/looking.ts';
import type { Table } from '../core/table.ts';
import type { Wait } from '../core/tasks.ts';
import { counterCell } from '../overlay/counters.ts';
import { FACE_UP, faceOf, holderOf, knowsFace } from '../overlay/tokens.ts';
import { handOf } from '../rules/base/bank.ts';
import { cardCountOf, cardNamesOf } from '../rules/base/cards.ts';
import { numbersOfTerrain, productOf } from '../rules/base/hexes.ts';
import { buildingsOf, routesOf, stockOf } from '../rules/base/pieces.ts';
import { buildingPointsOf, isPrivy, pointsOf } from '../rules/base/scoring.ts';
import { phaseName } from '../rules/base/turn.ts';
import { cityExtras, knightlyGameView, knightlySeatView, knightViews } from './knightly-view.ts';
import type { BoardView, Decision, GameView, HexView, PieceView, SeatView, TokenView, Viewer } from './view-types.ts';

const PLACE_KINDS = ['hex', 'corner', 'edge'] as const;

function isBarren(table: Table, hex: number): boolean {
  const { production } = table.rules.adjust;
  if (!production || productOf(table, hex) === NONE) return false;
  if (table.number[hex] === 0 && numbersOfTerrain(table, hex).length === 0) return false;
  for (const corner of table.grid.hexCorners.slice(hex * 6, hex * 6 + 6))
    for (let seat = 0; seat < table.seats; seat++)
      if (production(table, ONLOOKER, 1, seat, hex, corner, SETTLEMENT) > 0) return false;
  return true;
}

function hexView(table: Table, hex: number, viewer: number, barren: boolean): HexView {
  const { plan, terrains } = table.rules;
  const faceDown = (table.hidden[hex] & FACE_DOWN) !== 0;
  const numberFaceDown = (table.hidden[hex] & NUMBER_FACE_DOWN) !== 0;
  const { region, tags } = plan.specs[hex];
  const showsTerrain = !faceDown || viewer === ALL_SEEING;
  const showsNumber = showsTerrain && (!numberFaceDown || viewer === ALL_SEEING);
  return {
    ...(showsTerrain && { terrain: terrains[table.terrain[hex]].id }),
    ...(showsNumber && table.number[hex] !== 0 && { number: table.number[hex] }),
    ...(region !== undefined && { region }),
    ...(tags !== undefined && { tags }),
    ...(faceDown && { faceDown }),
    ...(showsTerrain && numberFaceDown && table.number[hex] !== 0 && { numberFaceDown }),
    ...(barren && { barren }),
  };
}

export function tokenView(table: Table, token: number, viewer: number): TokenView {
  const { kinds, kindOf } = table.rules.catalog;
  const face = knowsFace(table, token, viewer) && { face: faceOf(table, token).id };
  const claim = table.tokenClaimant[token] !== NONE && { claimedBy: table.tokenClaimant[token] };
  return { kind: kinds[kindOf[token]].id, ...face, faceUp: (table.tokenSeen[token] & FACE_UP) !== 0, ...claim };
}

function tokenViews(table: Table, holder: number, viewer: number): TokenView[] {
  const views: TokenView[] = [];
  for (let token = table.topToken[holder] ?? NONE; token !== NONE; token = table.tokenBelow[token])
    views.push(tokenView(table, token, viewer));
  return views;
}

function pieceViews(table: Table): Record<string, PieceView> {
  const { names } = table.grid;
  const pieces: Record<string, PieceView> = {};
  for (let seat = 0; seat < table.seats; seat++) {
    for (const edge of routesOf(table, seat)) {
      pieces[names.edge[edge]] = {
        piece: PIECES[table.edgePiece[edge]],
        seat,
        ...(table.uncounted[edge] === 1 && { blocked: true }),
      };
    }
    for (const corner of buildingsOf(table, seat)) {
      const blocked = buildingPointsOf(table, corner, ONLOOKER) <= 0;
      pieces[names.corner[corner]] = {
        piece: PIECES[table.cornerPiece[corner]],
        seat,
        ...(blocked && { blocked }),
        ...(table.toppled[corner] === 1 && { toppled: true }),
        ...cityExtras(table, corner),
      };
    }
  }
  return { ...pieces, ...knightViews(table) };
}

function harborViews({ harbor, grid }: Table): BoardView['harbors'] {
  const harbors: Record<string, Harbor> = {};
  for (let edge = 0; edge < harbor.length; edge++)
    if (harbor[edge] !== NONE) harbors[grid.names.edge[edge]] = HARBOR_VALUES[harbor[edge]] as Harbor;
  return harbors;
}

function placeTokenViews(table: Table, viewer: number): BoardView['tokens'] {
  const { topToken, grid } = table;
  const tokens: Record<string, TokenView[]> = {};
  for (const kind of topToken.length === 0 ? [] : PLACE_KINDS) {
    const names = grid.names[kind];
    for (let id = 0, holder = holderOf(table, kind, 0); id < names.length; id++, holder++)
      if (topToken[holder] !== NONE) tokens[names[id]] = tokenViews(table, holder, viewer);
  }
  return tokens;
}

function boardView(table: Table, viewer: number): BoardView {
  const { names } = table.grid;
  const barren = names.hex.map((_, hex) => isBarren(table, hex));
  // A costly production rule must not use up the steps that the points need.
  table.stepsLeft = STEP_BUDGET;
  return {
    hexes: Object.fromEntries(names.hex.map((name, hex) => [name, hexView(table, hex, viewer, barren[hex])])),
    harbors: harborViews(table),
    tokens: placeTokenViews(table, viewer),
    pieces: pieceViews(table),
    robber: names.hex[table.robber] ?? null,
    pirate: names.hex[table.pirate] ?? null,
    ...(table.merchant !== NONE && { merchant: { at: names.hex[table.merchant], seat: table.merchantOwner } }),
  };
}

/** The shown counters of one owner. Those kept per seat are left to the log. */
function counterViews(table: Table, of: string, owner: number, onlyChanged = false): Record<string, number> {
  const { counters } = table.rules.catalog;
  const entries: [string, number][] = [];
  for (let counter = 0; counter < counters.length; counter++) {
    const { id, shown, perSeat, start, of: type } = counters[counter];
    if (!shown || perSeat || type !== of) continue;
    const value = table.counters[counterCell(table, counter, owner, 0)];
    if (!onlyChanged || value !== start) entries.push([id, value]);
  }
  return Object.fromEntries(entries);
}

function placeCounterViews(table: Table): GameView['placeCounters'] {
  const counted = PLACE_KINDS.filter((kind) =>
    table.rules.catalog.counters.some(({ of, shown }) => shown && of === kind),
  );
  const entries = counted.flatMap((kind) =>
    table.grid.names[kind].map((name, id) => [name, counterViews(table, kind, id, true)] as const),
  );
  return Object.fromEntries(entries.filter(([, counters]) => Object.keys(counters).length > 0));
}

function seatView(table: Table, seat: number, viewer: number): SeatView {
  const secrets = isPrivy(viewer, seat) && {
    hand: handOf(table.hands, seat * table.bank.length),
    cards: cardNamesOf(table, seat),
  };
  return {
    points: pointsOf(table, seat, table.outcome ? ALL_SEEING : viewer),
    handSize: table.handSize[seat],
    cardCount: cardCountOf(table, seat),
    ...secrets,
    army: table.army[seat],
    routeLength: table.routeLength[seat],
    stock: Object.fromEntries(PIECES.map((name, piece) => [name, stockOf(table, seat, piece)])) as SeatView['stock'],
    tokens: tokenViews(table, holderOf(table, 'seat', seat), viewer),
    ...(table.rules.sizes.knightly && { knightly: knightlySeatView(table, seat) }),
    counters: counterViews(table, 'seat', seat),
  };
}

function numberPileViews(table: Table, viewer: number): GameView['numberPiles'] {
  const { plan, sizes } = table.rules;
  const entries = plan.regions.flatMap(({ id, numbering }, region) => {
    if (numbering !== 'pile') return [];
    const start = region * sizes.numberPile;
    const pile = [...table.numberPiles.subarray(start, start + table.numberPileSize[region])].reverse();
    return [[id, viewer === ALL_SEEING ? pile : pile.map(() => null)]];
  });
  return Object.fromEntries(entries);
}

function decisionOf(table: Table, viewer: number): Decision | null {
  if (table.outcome) return null;
  const task = table.top;
  const { shown, ...open } = (task.rule as Wait).describe(table, task);
  return { seats: [task.seat], ...open, ...(shown && isPrivy(viewer, task.seat) && { shown }) };
}

function seatViews(table: Table, viewer: number): SeatView[] {
  return Array.from({ length: table.seats }, (_, seat) => seatView(table, seat, viewer));
}

/** The seats of the view that shows all, without the cost of its board. */
export function openSeatViews(table: Table): SeatView[] {
  return looking(table, () => seatViews(table, ALL_SEEING));
}

export function viewOf(table: Table, who: Viewer): GameView {
  return looking(table, () => gameView(table, who === 'all' ? ALL_SEEING : who === 'public' ? ONLOOKER : who));
}

function gameView(table: Table, viewer: number): GameView {
  const { settings, catalog } = table.rules;
  const holders = AWARDS.map((name, award) => [name, table.holder[award] === NONE ? null : table.holder[award]]);
  return {
    board: boardView(table, viewer),
    seats: seatViews(table, viewer),
    turn: table.turn,
    ...(table.phase !== OWN_TURN && { phase: phaseName(table) }),
    turnNumber: table.turnNumber,
    victoryPoints: settings.victoryPoints,
    dice: table.firstDie === 0 ? null : [table.firstDie, table.secondDie],
    holders: Object.fromEntries(holders),
    bank: handOf(table.bank),
    deckSize: table.deckSize,
    ...(table.rules.sizes.knightly && { knightly: knightlyGameView(table) }),
    piles: Object.fromEntries(
      catalog.names.lists.pile.map((name, pile) => [name, tokenViews(table, holderOf(table, 'pile', pile), viewer)]),
    ),
    numberPiles: numberPileViews(table, viewer),
    counters: counterViews(table, 'game', 0),
    placeCounters: placeCounterViews(table),
    decision: decisionOf(table, viewer),
    outcome: table.outcome,
  };
}
