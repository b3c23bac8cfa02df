/** The engine's public API: `hexwright/engine`. */
export {
  type Arrangement,
  type Improvement,
  improveBoard,
  type Rearranged,
  reshuffleBoard,
} from './analysis/balance/rearrange.ts';
export { analyzeBalance, type BalanceOptions, type BalanceReport } from './analysis/balance/report.ts';
export type { Locks } from './analysis/balance/shuffling.ts';
export { changeCatalogsIn } from './analysis/changes/catalogs.ts';
export type { DealVerdict } from './analysis/changes/compare-deals.ts';
export type { ChangeReport, ChangeSection, ToldChange } from './analysis/changes/report-types.ts';
export { tellChanges } from './analysis/changes/tell-changes.ts';
export type { ChangeCatalogs } from './analysis/changes/teller.ts';
export { BOT_NAMES, type Bot, type BotName, createBot } from './bots/bots.ts';
export { type ExportChoices, type Exported, exportPioneers } from './convert/export-pioneers.ts';
export { REASONS, type Reason } from './core/reasons.ts';
export type { Ruleset } from './core/ruleset.ts';
export { type ChangeFault, RefusedChange } from './designing/change-fault.ts';
export { type PackChangeReport, tellPackChanges } from './events/tell-pack-changes.ts';
export { type ExampleResult, runExample } from './examples/run-example.ts';
export { type Deal, describeDeal } from './game/dealt.ts';
export { type DealOptions, deal, Game, RefusedMove, type SavedGame, type WhyRefused } from './game/game.ts';
export { entryFor } from './game/log.ts';
export type * from './game/log-types.ts';
export { type Candidate, type Menu, menuOf, type Price } from './game/menu.ts';
export { type GameRecord, type RecordStep, ReplayError, replay } from './game/record.ts';
export { ENGINE_VERSION } from './game/version.ts';
export type * from './game/view-types.ts';
export { catalogsIn, type EngineCatalogs } from './messages.ts';
export { type Comparison, compareReports, type Difference } from './playtest/compare.ts';
export { type NamedReport, reportsCsv } from './playtest/csv.ts';
export { DEFAULT_MAX_TURNS, type Plan, type PlaytestJob } from './playtest/plan.ts';
export { emptyTally, playGames, recordGame, reportOf } from './playtest/playtest.ts';
export { type Batch, Playtester } from './playtest/playtester.ts';
export type * from './playtest/report-types.ts';
export { type PlaytestWorker, type Progress, runPlaytest, type Schedule, VersionError } from './playtest/scheduler.ts';
export { type Sweep, type SweepChoice, type SweepRow, sweepChoices, sweepJobs, sweepOf } from './playtest/sweep.ts';
export { addTallies, type Tally } from './playtest/tally.ts';
export type { PlaytestWords, WordedReport } from './playtest/words.ts';
export { playtestWordsIn } from './playtest/words-in.ts';
export type * from './rulebook/document.ts';
export { rulesMarkdown } from './rulebook/page/markdown.ts';
export { type RulesPage, type TableRules, writeRulesPage, writeTableRules } from './rulebook/page/rules-page.ts';
export { checkScenario } from './setup/check-scenario.ts';
export { compile } from './setup/compile.ts';
export { type Figures, figuresOf, type Setup } from './setup/figures.ts';
export { SetupError } from './setup/setup-error.ts';
