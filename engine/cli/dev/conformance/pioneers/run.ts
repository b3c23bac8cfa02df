/** Imports Pioneers' own maps, plays them and exports them again; then its server loads those and the bundled scenarios. */
import { readFileSync } from 'node:fs';
import { importPioneers } from '../../../../../scenario-schema/convert/pioneers/import-pioneers.ts';
import { Notes } from '../../../../../scenario-schema/convert/pioneers/notes.ts';
import { readGame } from '../../../../../scenario-schema/convert/pioneers/read-game.ts';
import type { Overlay } from '../../../../../scenario-schema/format/overlay.ts';
import type { Scenario } from '../../../../../scenario-schema/format/scenario.ts';
import type { Problem } from '../../../../../scenario-schema/problems/finding.ts';
import { decodeFile } from '../../../../../scenario-schema/read/decode.ts';
import { SourceText } from '../../../../../scenario-schema/read/source-text.ts';
import { exportPioneers } from '../../../../convert/export-pioneers.ts';
import { DEFAULT_MAX_TURNS, playGames, reportOf } from '../../../../playtest/playtest.ts';
import { checkScenario } from '../../../../setup/check-scenario.ts';
import { compile } from '../../../../setup/compile.ts';
import { EXIT, type ExitCode } from '../../../failure.ts';
import { Output, type Streams } from '../../../output.ts';
import { bundledFiles, overlayLibrary } from '../../../package-files.ts';
import { differentCounts, differentStarts, type ExpectedMap } from './counts.ts';
import { installedFiles } from './installed.ts';
import { askServer, differencesAtServer } from './server.ts';

const FEWEST_PLAYABLE = 22;
const TRIES = 3;
/** The problems that say why nobody can win. */
const REASONS: readonly Problem['code'][] = ['targetTooHigh', 'noStart', 'noRoomToFound', 'foundingNeedsPieces'];

interface Trial {
  readonly name: string;
  readonly faults: string[];
  readonly exported?: string;
  readonly isWon?: boolean;
  readonly whyNot?: string;
}

function playsToAWinner(scenario: Scenario): boolean {
  const ruleset = compile(scenario);
  const plan = { bots: ['planner'], seed: 0, maxTurns: DEFAULT_MAX_TURNS } as const;
  const isWon = (game: number): boolean => reportOf(ruleset, playGames(ruleset, plan, game, game + 1)).finished > 0;
  return [...new Array(TRIES).keys()].some(isWon);
}

/** An export drops empty rows and columns, which moves the board. */
function withFirstHexAtOrigin(text = ''): string {
  const place = /"(-?\d+),(-?\d+)/g;
  const [[, firstQ, firstR] = []] = text.matchAll(place);
  return text.replace(place, (_, q, r) => `"${q - Number(firstQ)},${r - Number(firstR)}`);
}

function tryMap(expected: ExpectedMap, path: string | undefined, library: readonly Overlay[]): Trial {
  const name = expected.file;
  if (!path) return { name, faults: ['it is not installed: it comes with the package pioneers-console-data'] };
  const source = decodeFile(readFileSync(path));
  const game = readGame(new Notes(new SourceText(source)));
  const { text, problems: notes } = importPioneers(source, library);
  const { scenario: playable, shaped: scenario, problems } = checkScenario(text ?? '');
  if (!game || !scenario) return { name, faults: [...notes, ...problems].map(({ message }) => message) };

  const imported = { game, scenario, problems: [...notes, ...problems] };
  const faults = [...differentCounts(expected, imported), ...differentStarts(imported)];
  const exported = exportPioneers(scenario, library);
  const again = importPioneers(exported.text, library).text;
  if (withFirstHexAtOrigin(again) !== withFirstHexAtOrigin(text))
    faults.push('exporting and importing again changes it');
  faults.push(
    ...exported.losses.filter(({ code }) => code !== 'lostFrame').map(({ code }) => `the export reports ${code}`),
  );
  const isWon = playable !== undefined && playsToAWinner(playable);
  const whyNot = isWon ? undefined : problems.find(({ code }) => REASONS.includes(code))?.message;
  if (!isWon && !whyNot) faults.push(`nobody wins in ${TRIES} games, and no problem says why`);
  return { name, faults, exported: exported.text, isWon, whyNot };
}

function bundledExports(library: readonly Overlay[]): Trial[] {
  return [...bundledFiles()].map(([name, path]) => ({
    name,
    faults: [],
    exported: exportPioneers(JSON.parse(readFileSync(path, 'utf8')), library).text,
  }));
}

export function runPioneers(expectedFile: string, streams: Streams): ExitCode {
  const output = new Output(streams);
  const library = overlayLibrary();
  const installed = installedFiles('pioneers-console-data');
  const expected: readonly ExpectedMap[] = JSON.parse(decodeFile(readFileSync(expectedFile))).games;
  const maps = expected.map((map) => tryMap(map, installed.get(map.file), library));
  const trials = [...maps, ...bundledExports(library)];

  const exports = trials.flatMap(({ exported, faults }) => (exported ? { exported, faults } : []));
  const answers = askServer(exports.map(({ exported }) => exported));
  if (typeof answers === 'string') output.print(`Pioneers' server was not asked: ${answers}.`);
  else
    for (const [index, { exported, faults }] of exports.entries())
      faults.push(...differencesAtServer(exported, answers[index]));

  for (const { name, faults, whyNot } of trials) {
    if (whyNot) output.print(`${name} has no winner: ${whyNot}`);
    for (const fault of faults) output.print(`FAILED ${name}: ${fault}`);
  }
  const won = maps.filter(({ isWon }) => isWon).length;
  output.print(`${won} of ${maps.length} maps play to a winner; ${FEWEST_PLAYABLE} must.`);
  const failed = trials.filter(({ faults }) => faults.length > 0).length;
  output.print(`${trials.length - failed} passed, ${failed} failed`);
  return failed === 0 && won >= FEWEST_PLAYABLE ? EXIT.fine : EXIT.fault;
}
