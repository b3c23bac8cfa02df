/** How roads and ships join up, and how long each seat's longest line is. */
import { NONE } from '../../board/grid.ts';
import { longestTrail, longestTrailFrom } from '../../board/longest-trail.ts';
import { TrailGraph } from '../../board/trail-graph.ts';
import { RuleFault } from '../../core/fault.ts';
import { LONGEST_ROUTE, ONLOOKER } from '../../core/ids.ts';
import { addInOrder } from '../../core/lists.ts';
import { MOST_TARGETS } from '../../core/moves.ts';
import type { Table } from '../../core/table.ts';
import { reassignAward } from './awards.ts';
import { routeBits } from './pieces.ts';

/** Whether a rival's piece stands on the corner, so that the seat's lines stop there. */
export function isBlocked(table: Table, seat: number, corner: number): boolean {
  const owner = table.occupant[corner];
  return owner !== NONE && owner !== seat;
}

/** Whether the edge holds a piece of the seat that others may be built on from. */
export function connects(table: Table, seat: number, edge: number): boolean {
  if (edge === NONE || table.edgeOwner[edge] !== seat) return false;
  return table.rules.adjust.routeConnects?.(table, ONLOOKER, true, seat, edge, table.edgePiece[edge]) ?? true;
}

function anyConnectsAt(table: Table, seat: number, corner: number, piece: number): boolean {
  for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
    const edge = table.grid.cornerEdges[slot];
    if (edge !== NONE && (piece === NONE || table.edgePiece[edge] === piece) && connects(table, seat, edge))
      return true;
  }
  return false;
}

/** Whether a road or ship of the seat ends at the corner; only one of this kind, unless `piece` is `NONE`. */
export function routeEndsAt(table: Table, seat: number, corner: number, piece: number): boolean {
  if (!(table.routeEnds[corner] & routeBits(seat, piece))) return false;
  return table.rules.adjust.routeConnects === undefined || anyConnectsAt(table, seat, corner, piece);
}

/** Whether the seat may lay a road or ship from this corner. Roads and ships join only at the seat's own building. */
export function leadsOnFrom(table: Table, seat: number, corner: number, piece: number): boolean {
  return (
    table.cornerOwner[corner] === seat || (!isBlocked(table, seat, corner) && routeEndsAt(table, seat, corner, piece))
  );
}

/** The other corners that the seat's roads and ships lead to from `start`, in board order. */
export function cornersAlongRoutes(table: Table, seat: number, start: number): number[] {
  const { cornerEdges, cornerNeighbors } = table.grid;
  // Not the table's marks: a rule that says whether a piece connects may use those.
  const walked: number[] = [];
  const reached: number[] = [];
  const walk = (corner: number, arrivedBy: number): void => {
    const anyPiece = arrivedBy === NONE || table.cornerOwner[corner] === seat;
    for (let slot = corner * 3; slot < corner * 3 + 3; slot++) {
      const edge = cornerEdges[slot];
      if (edge === NONE || table.edgeOwner[edge] !== seat || walked.includes(edge)) continue;
      if (!connects(table, seat, edge) || !(anyPiece || table.edgePiece[edge] === arrivedBy)) continue;
      const next = cornerNeighbors[slot];
      walked.push(edge);
      if (next !== start) addInOrder(reached, next);
      if (!isBlocked(table, seat, next)) walk(next, table.edgePiece[edge]);
    }
  };
  walk(start, NONE);
  return reached;
}

const graph = new TrailGraph();
/** The graph's node for each corner and kind of piece. An entry holds only while `keyOfNode` agrees with it. */
const nodeOfKey = new Int16Array(2 * MOST_TARGETS);
const keyOfNode = new Int32Array(graph.degree.length);

/** Lines that cannot pass through a corner get separate nodes there. */
function nodeAt(table: Table, seat: number, corner: number, piece: number): number {
  const key = isBlocked(table, seat, corner) ? NONE : corner * 2 + (table.cornerOwner[corner] === seat ? 0 : piece);
  if (key !== NONE && nodeOfKey[key] < graph.nodeCount && keyOfNode[nodeOfKey[key]] === key) return nodeOfKey[key];
  const node = graph.addNode();
  keyOfNode[node] = key;
  if (key !== NONE) nodeOfKey[key] = node;
  return node;
}

/** With `added`, only the lines joined to that new piece are searched: the others cannot have changed. */
export function measureRoute(table: Table, seat: number, added: number = NONE): void {
  const { edgeCorners } = table.grid;
  let around = NONE;
  graph.clear();
  for (let index = seat * table.rules.sizes.routes, end = index + table.routeCount[seat]; index < end; index++) {
    const edge = table.routes[index];
    if (table.uncounted[edge]) continue;
    const piece = table.edgePiece[edge];
    const from = nodeAt(table, seat, edgeCorners[edge * 2], piece);
    const to = nodeAt(table, seat, edgeCorners[edge * 2 + 1], piece);
    graph.addLink(from, to);
    if (edge === added) around = graph.degree[from] === 1 ? from : to;
  }
  // A walk over a new piece that ends nowhere begins at that end.
  const fromEnd = around !== NONE && graph.degree[around] === 1 ? longestTrailFrom(graph, around) : NONE;
  const length = fromEnd === NONE ? longestTrail(graph, around) : fromEnd;
  if (length === NONE) throw new RuleFault('longestRoute', 'steps');
  table.routeLength[seat] = around === NONE ? length : Math.max(length, table.routeLength[seat]);
}

export function isUncounted(table: Table, seat: number, edge: number): number {
  return table.rules.adjust.routeCounts?.(table, ONLOOKER, true, seat, edge, table.edgePiece[edge]) === false ? 1 : 0;
}

/** Call when a piece has been laid on `edge`. `whole` when the seat's lines have also lost a piece. */
export function recountAfterRoute(table: Table, seat: number, edge: number, whole: boolean): void {
  table.uncounted[edge] = isUncounted(table, seat, edge);
  measureRoute(table, seat, whole ? NONE : edge);
  reassignAward(table, LONGEST_ROUTE);
}

function ownerAt({ grid, edgeOwner }: Table, slot: number): number {
  return grid.cornerEdges[slot] === NONE ? NONE : edgeOwner[grid.cornerEdges[slot]];
}

/** Measures the seat whose line passes the corner. Returns whether there is one. */
export function measureAt(table: Table, corner: number): boolean {
  const first = ownerAt(table, corner * 3);
  const second = ownerAt(table, corner * 3 + 1);
  const third = ownerAt(table, corner * 3 + 2);
  const passing = first === second || first === third ? first : second === third ? second : NONE;
  if (passing !== NONE) measureRoute(table, passing);
  return passing !== NONE;
}

/** Call when a piece has come to a corner or left it: it may break or join the lines that meet there. */
export function recountAt(table: Table, corner: number): void {
  if (measureAt(table, corner)) reassignAward(table, LONGEST_ROUTE);
}

/** Asks the overlays again which pieces count, and measures only the seats for which the answer has changed. */
export function refreshUncounted(table: Table): void {
  let anyChanged = false;
  for (let seat = 0; seat < table.seats; seat++) {
    let changed = false;
    for (let index = seat * table.rules.sizes.routes, end = index + table.routeCount[seat]; index < end; index++) {
      const edge = table.routes[index];
      const uncounted = isUncounted(table, seat, edge);
      changed ||= uncounted !== table.uncounted[edge];
      table.uncounted[edge] = uncounted;
    }
    if (!changed) continue;
    // Only here can a rule set off search after search with no move in between, so it pays for each.
    table.stepsLeft -= table.routeCount[seat] ** 2;
    if (table.stepsLeft < 0) throw new RuleFault(table.lastRule || 'longestRoute', 'steps');
    measureRoute(table, seat);
    anyChanged = true;
  }
  if (anyChanged) reassignAward(table, LONGEST_ROUTE);
}
