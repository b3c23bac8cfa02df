import { strictEqual } from 'node:assert';

const bytesOf = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);
const sorted = (numbers) => [...numbers].sort((a, b) => a - b).join();

/** The tables that are kept up move by move hold what the board itself says. */
export function auditDerivedTables(table) {
  const { grid, rules, edgeOwner, edgePiece, cornerOwner } = table;
  const ends = new Int32Array(grid.cornerCount);
  const networks = Array.from({ length: table.seats }, () => new Set());
  for (let slot = 0; slot < grid.edgeCorners.length; slot++) {
    const seat = edgeOwner[slot >> 1];
    if (seat < 0) continue;
    ends[grid.edgeCorners[slot]] |= 1 << (2 * seat + edgePiece[slot >> 1]);
    networks[seat].add(grid.edgeCorners[slot]);
  }
  strictEqual(Buffer.compare(bytesOf(table.routeEnds), bytesOf(ends)), 0);
  for (const [seat, corners] of networks.entries()) {
    const start = seat * rules.sizes.routes * 2;
    strictEqual(sorted(table.network.subarray(start, start + table.networkSize[seat])), sorted(corners));
  }

  const due = [];
  for (let slot = 0; slot < grid.cornerHexes.length; slot++) {
    const hex = grid.cornerHexes[slot];
    if (cornerOwner[Math.floor(slot / 3)] >= 0 && !table.hidden[hex] && table.number[hex])
      due.push(slot * 13 + table.number[hex]);
  }
  const paying = [];
  for (let roll = 0; roll < 13; roll++)
    for (let slot = table.firstPaying[roll]; slot >= 0; slot = table.nextPaying[slot]) paying.push(slot * 13 + roll);
  strictEqual(sorted(paying), sorted(due));
}
