/** Ways to keep small the data that a prerendered page carries. */
import type { WordedExample } from '../../../engine/rulebook/document.ts';
import { sharing } from '../../../engine/rulebook/sharing.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';

/** React names a value that it has sent by its path, which is about this long. */
const WORTH_SHARING = 120;

/** The tables of a scenario say mostly the same. Each large part that recurs becomes one object, and is sent once. */
export function deeplyShared<T>(whole: T): T {
  const share = sharing();
  const visit = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    const copy = Array.isArray(value)
      ? value.map(visit)
      : Object.fromEntries(
          Object.entries(value).flatMap(([key, part]) => (part === undefined ? [] : [[key, visit(part)]])),
        );
    return JSON.stringify(copy).length < WORTH_SHARING ? copy : share(copy);
  };
  return visit(whole) as T;
}

/** Enough of a scenario to draw its boards and tokens. */
export function looksOnly({ format, id, layouts, overlays = [] }: Scenario): Scenario {
  return {
    format,
    id,
    title: '',
    layouts: layouts.map(({ players, regions = {} }) => ({
      players,
      hexes: {},
      regions: Object.fromEntries(Object.keys(regions).map((region) => [region, {}])),
    })),
    overlays: overlays.map(({ id, terrains, tokens, counters }) => ({ id, title: '', terrains, tokens, counters })),
  };
}

const NO_BOARD = { hexes: {}, harbors: {}, tokens: {}, pieces: {}, robber: null, pirate: null };

/** Without a script, an example is only read. */
export function wordsOnly(example: WordedExample): WordedExample {
  return { ...example, scenes: example.scenes.map((scene) => ({ ...scene, board: NO_BOARD, standings: [] })) };
}
