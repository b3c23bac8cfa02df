/** How far some boxes go towards what a table needs. */
import { sumOf } from '../../../scenario-schema/sum.ts';
import type { Box } from './box.ts';
import type { Need } from './needs.ts';
import { isPerPlayer } from './parts.ts';

/** Pieces are counted over all the players' colors. */
export interface Supply {
  readonly need: Need;
  readonly needed: number;
  /** With the two-faced parts that are given to it, which `twoFaced` counts. */
  readonly owned: number;
  readonly twoFaced: number;
  readonly missing: number;
}

export interface CoverageLine extends Supply {
  /** It draws on a count that is unconfirmed. */
  readonly assumed: boolean;
  /** The boxes not owned that would make up some of what is missing. */
  readonly suppliers: readonly string[];
  /** How many would still be missing with every box. */
  readonly toMake: number;
}

export interface Coverage {
  readonly lines: readonly CoverageLine[];
  /** The fewest further boxes that supply all that boxes can. */
  readonly toAdd: readonly string[];
}

function plainSupplyOf(need: Need, players: number, boxes: readonly Box[]): Supply {
  const countIn = (some: readonly Box[]): number => sumOf(some.map(({ contents }) => contents[need.key]));
  // Spare pieces of one color are no use to another.
  const stocks = isPerPlayer(need.group)
    ? Array.from({ length: players }, (_, seat) =>
        countIn(boxes.filter(({ seats }) => seats[0] <= seat + 1 && seat < seats[1])),
      )
    : [countIn(boxes)];
  const needed = need.count * stocks.length;
  const missing = sumOf(stocks.map((stock) => Math.max(0, need.count - stock)));
  return { need, needed, owned: missing > 0 ? needed - missing : sumOf(stocks), twoFaced: 0, missing };
}

function suppliesOf(needs: readonly Need[], players: number, boxes: readonly Box[]): Supply[] {
  const twoFacedParts = boxes
    .flatMap(({ contents }) => Object.entries(contents))
    .flatMap(([key, left]) => (key.includes('|') ? { faces: key.split('|'), left } : []));
  return needs.map((need) => {
    const plain = plainSupplyOf(need, players, boxes);
    let twoFaced = 0;
    for (const part of twoFacedParts.filter(({ faces }) => faces.includes(need.key))) {
      const taken = Math.min(part.left, plain.missing - twoFaced);
      part.left -= taken;
      twoFaced += taken;
    }
    return { ...plain, twoFaced, owned: plain.owned + twoFaced, missing: plain.missing - twoFaced };
  });
}

function withoutAssumed(box: Box): Box {
  return { ...box, contents: { ...box.contents, ...Object.fromEntries(box.assumed.map((key) => [key, 0])) } };
}

export function coverageOf(
  needs: readonly Need[],
  players: number,
  boxes: readonly Box[],
  ownedIds: readonly string[],
): Coverage {
  const owned = boxes.filter(({ id }) => ownedIds.includes(id));
  const others = boxes.filter((box) => !owned.includes(box));
  const adding = (more: readonly Box[]): Supply[] => suppliesOf(needs, players, [...owned, ...more]);
  const missingWith = (more: readonly Box[]): number => sumOf(adding(more).map(({ missing }) => missing));

  const confirmed = suppliesOf(needs, players, owned.map(withoutAssumed));
  const withEach = others.map((box) => adding([box]));
  const withAll = adding(others);
  const lines = adding([]).map((supply, index) => ({
    ...supply,
    assumed: confirmed[index].missing > supply.missing,
    suppliers: others.filter((_, box) => withEach[box][index].missing < supply.missing).map(({ id }) => id),
    toMake: withAll[index].missing,
  }));

  const least = missingWith(others);
  const choices = Array.from({ length: 2 ** others.length }, (_, bits) => others.filter((_, at) => bits & (1 << at)));
  const best = choices.sort((a, b) => a.length - b.length).find((choice) => missingWith(choice) === least) ?? others;
  return { lines, toAdd: best.map(({ id }) => id) };
}
