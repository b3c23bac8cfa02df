/** An event pack: the schedule of an event, and every scenario that it plays. */
import { type Static, Type } from '@sinclair/typebox';
import { PACK_LIMITS, PACK_VERSION } from '../events/pack-limits.ts';
import { closed, Id, OptionValues, oneOf, PlayerCount } from './basics.ts';
import { Seed } from './example.ts';
import { EXPANSIONS } from './names.ts';
import type { Scenario } from './scenario.ts';

const Line = Type.String({ maxLength: PACK_LIMITS.line });
const PackSeed = Type.Unsafe<Seed>({ ...Seed, maxLength: PACK_LIMITS.line });

export type PackTable = Static<typeof PackTable>;
const PackTable = closed({
  players: PlayerCount,
  with: Type.Optional(Type.Array(oneOf(EXPANSIONS), { maxItems: EXPANSIONS.length })),
  options: Type.Optional(OptionValues),
  /** These two stand over the round's. */
  scenario: Type.Optional(Id),
  seed: Type.Optional(PackSeed),
});

export type PackRound = Static<typeof PackRound>;
const PackRound = closed({
  title: Type.Optional(Line),
  /** A key of `scenarios`. */
  scenario: Id,
  seed: PackSeed,
  tables: Type.Array(PackTable, { minItems: 1, maxItems: PACK_LIMITS.tables }),
});

export type Pack = Static<typeof Pack>;
export const Pack = closed({
  hexwrightPack: Type.Literal(PACK_VERSION),
  /** The same in every correction of one event. */
  id: Id,
  title: Line,
  organizers: Type.Optional(Type.Array(Line, { maxItems: PACK_LIMITS.organizers })),
  /** Printed on every card. */
  notes: Type.Optional(Type.String({ maxLength: PACK_LIMITS.notes })),
  /** When the file was made, in ISO 8601. It tells a correction from what it corrects. */
  writtenAt: Type.Optional(Line),
  /** No card shows a seed, even where the board hides nothing. */
  secretSeeds: Type.Optional(Type.Boolean()),
  rounds: Type.Array(PackRound, { maxItems: PACK_LIMITS.rounds }),
  /** Each is checked as a scenario of its own. */
  scenarios: Type.Unsafe<Record<string, Scenario>>({
    type: 'object',
    propertyNames: Id,
    additionalProperties: { type: 'object' },
  }),
});
