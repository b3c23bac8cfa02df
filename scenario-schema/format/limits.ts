export const FORMAT_VERSION = 1;

/** Input past any of these is refused before other work is done on it. */
export const LIMITS = {
  bytes: 2 * 1024 * 1024,
  nesting: 64,
  hexes: 2500,
  coordinate: 200,
  rules: 500,
  pieces: 100,
  tokens: 10_000,
  /** Of each sort: overlays, options, terrains, areas and so on, and the named values of one rule. */
  names: 2500,
  expressionLength: 2000,
  minPlayers: 2,
  maxPlayers: 8,
} as const;
