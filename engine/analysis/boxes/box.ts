/** Boxes are data. The caller brings those that hold a scenario's own parts. */
import standardBoxes from './standard-boxes.json' with { type: 'json' };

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

/** The base game, Seafarers and Cities & Knights, each with its extension for a large table. */
export const STANDARD_BOXES = standardBoxes as unknown as readonly Box[];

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
