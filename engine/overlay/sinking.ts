/** Land that turns into sea, and what goes down with it. */
import { HARBOR_VALUES, type Harbor } from '../../scenario-schema/format/names.ts';
import { NONE } from '../board/grid.ts';
import { LAND, LONGEST_ROUTE, ROAD, UNEXPLORED } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import { reassignAward } from '../rules/base/awards.ts';
import { refreshHex } from '../rules/base/hexes.ts';
import { refreshRates } from '../rules/base/pieces.ts';
import { takeBuildingOff, takeRouteOff } from '../rules/base/removing.ts';
import { putBandit } from '../rules/base/robber.ts';
import { measureRoute } from '../rules/base/routes.ts';
import { knightOn, liftKnight, removeKnight } from '../rules/cities-and-knights/knights.ts';
import { putMerchant } from '../rules/cities-and-knights/progress/trade.ts';

const isOpenWater = (traits: number): boolean => (traits & (LAND | UNEXPLORED)) === 0;

function removeHarbor(table: Table, edge: number): void {
  if (table.harbor[edge] === NONE) return;
  const harbor = HARBOR_VALUES[table.harbor[edge]] as Harbor;
  table.log?.push({ type: 'harborRemoved', edge: table.grid.names.edge[edge], harbor });
  table.harbor[edge] = NONE;
}

export function sinkHex(table: Table, hex: number): void {
  const { grid } = table;
  const sea = table.rules.terrains.findIndex(({ id }) => id === 'sea');
  if (table.terrain[hex] === sea && isOpenWater(table.hexTraits[hex])) return;
  table.terrain[hex] = sea;
  table.number[hex] = 0;
  table.hidden[hex] = 0;
  refreshHex(table, hex);
  table.log?.push({ type: 'terrainChanged', hex: grid.names.hex[hex], terrain: 'sea' });

  const inOpenWater = (places: Int16Array, traits: ArrayLike<number>): number[] =>
    [...places.subarray(hex * 6, hex * 6 + 6)].filter((place) => isOpenWater(traits[place]));
  const corners = inOpenWater(grid.hexCorners, table.cornerTraits);
  for (const edge of inOpenWater(grid.hexEdges, table.edgeTraits)) {
    if (table.edgePiece[edge] === ROAD) takeRouteOff(table, edge);
    removeHarbor(table, edge);
  }
  for (const corner of corners) if (table.cornerOwner[corner] !== NONE) takeBuildingOff(table, corner);
  const knights = corners.filter((corner) => knightOn(table, corner) !== NONE).map((corner) => knightOn(table, corner));
  const lastCorners = knights.map((knight) => liftKnight(table, knight));
  if (table.robber === hex) putBandit(table, 'robber', NONE, NONE);
  if (table.merchant === hex) putMerchant(table, NONE, NONE);

  // Only now, so that the award does not depend on the order in which the pieces went.
  for (let seat = 0; seat < table.seats; seat++) {
    measureRoute(table, seat);
    refreshRates(table, seat);
  }
  for (const [index, knight] of knights.entries()) removeKnight(table, knight, lastCorners[index]);
  reassignAward(table, LONGEST_ROUTE);
}
