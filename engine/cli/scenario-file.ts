/** The SCENARIO of a call: a file, or the id of a bundled one. A library overlay's file stands for its demonstration. */

import { pathInOverlay } from '../../scenario-schema/format/library.ts';
import { LIMITS } from '../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { wordFinding } from '../../scenario-schema/problems/messages.ts';
import { nearest } from '../../scenario-schema/problems/nearest.ts';
import { locateFindings } from '../../scenario-schema/read/locate.ts';
import { readOverlay } from '../../scenario-schema/read/read-overlay.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import { deal, type Game } from '../game/game.ts';
import { throwIfStopped } from '../setup/check-scenario.ts';
import { compile } from '../setup/compile.ts';
import { SetupError } from '../setup/setup-error.ts';
import { setupOf, type TableFlags } from './arguments.ts';
import { EXIT, Failure } from './failure.ts';
import { kindOfPath, readText } from './files.ts';
import { bundledFiles, overlayLibrary } from './package-files.ts';
import { faultyFile } from './problem-lines.ts';

export interface ScenarioText {
  /** As the call gave it. */
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

export interface ScenarioFile extends ScenarioText {
  readonly scenario: Scenario;
  /** The file is a library overlay, and `scenario` its demonstration. */
  readonly isOverlay: boolean;
}

export async function findScenario(name: string, otherNames: readonly string[]): Promise<string> {
  const kind = await kindOfPath(name);
  if (name === '-' || kind === 'file') return name;
  const bundled = bundledFiles();
  const path = bundled.get(name) ?? (kind === 'folder' ? name : undefined);
  if (path !== undefined) return path;
  const suggestion = nearest(name, [...bundled.keys(), ...otherNames]);
  const hint = suggestion ? `Did you mean "${suggestion}"?` : '"hexwright list" shows the bundled ones.';
  throw new Failure(EXIT.wrongCall, `There is no file or bundled scenario called "${name}". ${hint}`);
}

/** `otherNames` are those that the command takes besides, to be suggested for a slip. */
export async function openScenario(name: string, otherNames: readonly string[] = []): Promise<ScenarioText> {
  const path = await findScenario(name, otherNames);
  return { name, path, text: await readText(path, LIMITS.bytes) };
}

export async function loadScenario(name: string, otherNames?: readonly string[]): Promise<ScenarioFile> {
  const file = await openScenario(name, otherNames);
  const demo = readOverlay(file.text, overlayLibrary);
  const { scenario, problems } = demo ?? readScenario(file.text);
  if (!scenario) throw faultyFile(name, problems);
  return { ...file, scenario, isOverlay: demo !== undefined };
}

/** Deals the table that a call describes. A set-up that a rule stops is no deal: it throws a `SetupError` too. */
export function dealAsAsked(scenario: Scenario, flags: TableFlags): Game {
  const game = deal(compile(scenario, setupOf(scenario, flags)), flags.seed);
  game.inspect(throwIfStopped);
  return game;
}

/** Gives the faults of the file that an error reports. One about the table that was asked for is a wrong call. */
export function faultsOfFile(error: unknown): SetupError['findings'] {
  if (!(error instanceof SetupError)) throw error;
  const ofCall = error.findings.filter(({ path }) => path.length === 0);
  if (ofCall.length > 0) throw new Failure(EXIT.wrongCall, ofCall.map(wordFinding).join('\n'));
  return error.findings;
}

/** Runs work that sets the scenario up, and blames what goes wrong on the call or on its place in the file. */
export async function settingUp<T>(
  { name, text, scenario, isOverlay }: ScenarioFile,
  work: () => T | Promise<T>,
): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const faults = faultsOfFile(error).map((fault) =>
      isOverlay ? { ...fault, path: pathInOverlay(fault.path) } : fault,
    );
    throw faultyFile(name, locateFindings(text, faults, scenario));
  }
}
