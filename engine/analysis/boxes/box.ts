/** Boxes are data, which the caller brings. */

/** Counts by `group.id`, as in `terrain.forest`. A token goes by its English title in lower case. */
export type Contents = Readonly<Record<string, number>>;

export interface Box {
  readonly id: string;
  /** The first and the last seat, counted from 1, for whose colors it has pieces. */
  readonly seats: readonly number[];
  /** A key such as `terrain.sea|terrain.desert` is a part with two faces, which serves as one or the other. */
  readonly contents: Contents;
  /** The keys whose counts are unconfirmed. */
  readonly assumed: readonly string[];
}

export interface BoxCatalog {
  readonly boxes: readonly Box[];
  /** Tokens that are really parts of another group: each face names one. */
  readonly standIns: Readonly<Record<string, string>>;
}

/** A count that its owner has stated is no longer assumed. */
export function corrected(box: Box, corrections: Contents = {}): Box {
  return {
    ...box,
    contents: Object.fromEntries(Object.entries(box.contents).map(([key, count]) => [key, corrections[key] ?? count])),
    assumed: box.assumed.filter((key) => corrections[key] === undefined),
  };
}
