import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cornerEdges, edgeCorners, hexEdges } from '../../scenario-schema/geometry/neighbors.ts';
import { position } from '../testing/match.ts';
import { road } from '../testing/moves.ts';
import { zigzag } from '../testing/places.ts';
import { hexagon, island } from '../testing/scenarios.ts';
import { longestTrail } from './longest-trail.ts';
import { TrailGraph } from './trail-graph.ts';
import { sweepLongestTrail } from './trail-sweep.ts';

/** A link is a pair of node names. */
function graphOf(links) {
  const graph = new TrailGraph();
  const nodes = [...new Set(links.flat())];
  for (const _ of nodes) graph.addNode();
  for (const [from, to] of links) graph.addLink(nodes.indexOf(from), nodes.indexOf(to));
  return graph;
}

function bruteForce(links) {
  const nodes = [...new Set(links.flat())];
  const linksAt = new Map(nodes.map((node) => [node, links.filter((link) => link.includes(node))]));
  const used = new Set();
  const walk = (node) =>
    linksAt.get(node).reduce((best, link) => {
      if (used.has(link)) return best;
      used.add(link);
      const length = 1 + walk(link[0] === node ? link[1] : link[0]);
      used.delete(link);
      return Math.max(best, length);
    }, 0);
  return Math.max(0, ...nodes.map(walk));
}

function joinedTo(start, links) {
  const part = new Set([start]);
  for (const node of part) for (const link of links) if (link.includes(node)) part.add(link[0]).add(link[1]);
  return links.filter(([from]) => part.has(from));
}

const hasRoom = (links, node) => links.filter((link) => link.includes(node)).length < 3;
const anyGraph = fc
  .array(fc.uniqueArray(fc.nat(13), { minLength: 2, maxLength: 2 }), { minLength: 1, maxLength: 40, size: 'max' })
  .map((pairs) => {
    const links = [];
    for (const pair of pairs) if (pair.every((node) => hasRoom(links, node))) links.push(pair);
    return links;
  });
const PATCH = [...new Set([...Object.keys(hexagon(1, {})), '2,-1', '1,1', '2,0'].flatMap(hexEdges))].map(edgeCorners);
const onHexes = fc.subarray(PATCH, { minLength: PATCH.length - 12 });

test.each([
  ['any graph of three links to a node', anyGraph, 400],
  ['packed hexes', onHexes, 60],
])('search and sweep agree with brute force on %s', (_what, graphs, numRuns) => {
  const property = fc.property(graphs, (links) => {
    const part = joinedTo(links[0][0], links);
    const [whole, inPart] = [bruteForce(links), bruteForce(part)];
    const partGraph = graphOf(part);
    expect(longestTrail(graphOf(links))).toBe(whole);
    expect(longestTrail(graphOf(links), 0)).toBe(inPart);
    expect(sweepLongestTrail(partGraph, [...Array(partGraph.nodeCount).keys()])).toBe(inPart);
  });
  fc.assert(property, { numRuns, seed: 1 });
});

test('a bare ring is walked all the way round', () => {
  const ring = graphOf(hexEdges('0,0').map(edgeCorners));
  expect([longestTrail(ring), sweepLongestTrail(ring, [0, 1, 2, 3, 4, 5])]).toEqual([6, 6]);
});

/*
 * Six zigzag rows of 12 corners, the first longer by 4, with every road between them: 76 corners, 2 of them dead ends.
 * A route has two road ends at each of the other 74, and gains one at either of its own ends, so it has at most
 * (2 * 74 + 2) / 2 = 75 roads. Snaking along the rows from one dead end to the other takes exactly 75.
 */
test('100 packed roads are measured exactly', () => {
  const rows = [0, 1, 2, 3, 4, 5].map((r) =>
    zigzag(-Math.ceil(r / 2) - 2, r, r === 0 ? 15 : 11 + (r % 2)).slice(r % 2),
  );
  const corners = new Set(rows.flat());
  const roads = [...new Set([...corners].flatMap(cornerEdges))].filter((edge) =>
    edgeCorners(edge).every((end) => corners.has(end)),
  );
  expect([corners.size, roads.length]).toEqual([76, 100]);

  const scenario = island(hexagon(8, 'desert'), { settings: { pieces: { road: 100 }, costs: { road: {} } } });
  const match = position(scenario, [{ roads: roads.toSpliced(50, 1) }]).play(road(roads[50]));
  expect(match.each('routeLength')[0]).toBe(75);
});
