/** The public face of `hexwright/scenario-schema`. */
export { type Conversion, importPioneers } from './convert/pioneers/import-pioneers.ts';
export { PACK_LIMITS, PACK_VERSION } from './events/pack-limits.ts';
export { type PackReading, readPack } from './events/read-pack.ts';
export { type Fixture, fixturesOf } from './events/schedule.ts';
export { fingerprintOfPack, writePack } from './events/write-pack.ts';
export type { Hand, OptionValue, OptionValues, Text } from './format/basics.ts';
export type { Change } from './format/change.ts';
export { DEFAULT_SETTINGS } from './format/default-settings.ts';
export type { Example, ExampleStep, Position, Seed } from './format/example.ts';
export { SCENARIO_JSON_SCHEMA } from './format/json-schema.ts';
export type { HexSpec, Layout, Region } from './format/layout.ts';
export { FORMAT_VERSION, LIMITS } from './format/limits.ts';
export type { Move, MoveOf, MoveType } from './format/move.ts';
export {
  type AnyCard,
  type AnyPiece,
  AWARDS,
  type Award,
  CARDS,
  type Card,
  COMMODITIES,
  type Commodity,
  EXPANSIONS,
  type Expansion,
  GOODS,
  type Good,
  HARBORS,
  type Harbor,
  NUMBERS,
  PIECES,
  type Piece,
  type ProgressCard,
  RESOURCES,
  type Resource,
  TRACKS,
  type Track,
} from './format/names.ts';
export type { Overlay } from './format/overlay.ts';
export type { Pack, PackRound, PackTable } from './format/pack.ts';
export type { GameRecord } from './format/record.ts';
export type { Effect, Rule } from './format/rule.ts';
export type { Ruling } from './format/ruling.ts';
export { playerCountsOf, type Scenario } from './format/scenario.ts';
export type { ResolvedSettings, Settings } from './format/settings.ts';
export { STANDARD_TERRAINS, type TerrainTraits, terrainsOf } from './format/terrains.ts';
export { textIn } from './format/text.ts';
export { labelHexes, labelPlace, type PlaceLabel } from './geometry/labels.ts';
export { cornerEdges, edgeCorners, hexCorners, hexEdges, hexesAt, hexNeighbors } from './geometry/neighbors.ts';
export { canonicalPlace, hexName, type Place, type PlaceKind, parsePlace, sortPlaces } from './geometry/places.ts';
export { type Point, pointOf } from './geometry/points.ts';
export { type Finding, isError, type Path, type Problem, type Severity } from './problems/finding.ts';
export { type ProblemCode, wordFinding } from './problems/messages.ts';
export { decodeFile } from './read/decode.ts';
export { locateFindings } from './read/locate.ts';
export { type RecordReading, readRecord } from './read/read-record.ts';
export { readScenario, type ScenarioReading } from './read/read-scenario.ts';
export { validateScenario } from './read/validate.ts';
export { validateMove } from './read/validate-move.ts';
export { fingerprintOf } from './share/fingerprint.ts';
export {
  type BundledVersion,
  LINK_LIMITS,
  type LinkFault,
  type LinkReading,
  type LinkTable,
  readLink,
  writeBundledLink,
  writeLink,
} from './share/link.ts';
export { LANGUAGES, type Language } from './wording/languages.ts';
