import { extname } from 'node:path';
import type { Command } from 'commander';
import { type Conversion, importPioneers } from '../../../scenario-schema/convert/pioneers/import-pioneers.ts';
import { looksLikePioneers } from '../../../scenario-schema/convert/pioneers/recognize.ts';
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { locateFindings } from '../../../scenario-schema/read/locate.ts';
import { LANGUAGES } from '../../../scenario-schema/wording/languages.ts';
import { fileText } from '../../../scenario-schema/write/json-print.ts';
import { exportPioneers } from '../../convert/export-pioneers.ts';
import { checkScenario } from '../../setup/check-scenario.ts';
import { language, setupOf, type TableFlags, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { kindOfPath, readText, refuseOverwriting, writeText } from '../files.ts';
import { counted, type Output } from '../output.ts';
import { overlayLibrary } from '../package-files.ts';
import { faultyFile, problemLine } from '../problem-lines.ts';
import { loadScenario, settingUp } from '../scenario-file.ts';

interface ConvertFlags extends TableFlags {
  readonly lang: string;
}

type Format = 'scenario' | 'pioneers';

const FORMATS: Readonly<Record<string, Format>> = { '.json': 'scenario', '.jsonc': 'scenario', '.game': 'pioneers' };

function formatOf(path: string): Format | undefined {
  return FORMATS[extname(path).toLowerCase()];
}

/** Editors and mail programs rename a map to `.txt`. */
async function isMap(path: string): Promise<boolean> {
  const format = formatOf(path);
  if (format) return format === 'pioneers';
  return (await kindOfPath(path)) === 'file' && looksLikePioneers(await readText(path, LIMITS.bytes));
}

async function fromScenario(name: string, target: string, flags: ConvertFlags): Promise<Conversion> {
  const file = await loadScenario(name);
  const { scenario } = file;
  await refuseOverwriting(file.path, target);
  if (formatOf(target) === 'scenario') return { text: file.isOverlay ? fileText(scenario) : file.text, problems: [] };
  const choices = { ...setupOf(scenario, flags), seed: flags.seed, language: flags.lang };
  const { text, losses } = await settingUp(file, () => exportPioneers(scenario, overlayLibrary(), choices));
  return { text, problems: locateFindings(file.text, losses, scenario) };
}

async function fromPioneers(path: string, target: string): Promise<Conversion> {
  if (formatOf(target) === 'pioneers')
    throw new Failure(EXIT.wrongCall, 'Both files are Pioneers maps. Name a .json file to write.');
  await refuseOverwriting(path, target);
  return importPioneers(await readText(path, LIMITS.bytes), overlayLibrary());
}

export function addConvert(program: Command, output: Output): void {
  const command = program.command('convert <in> <out>');
  withTableFlags(command.description('convert between a scenario (.json) and a Pioneers map (.game)'))
    .option('--lang <language>', `of a map's title and description: ${LANGUAGES.join(', ')}`, language, 'en')
    .option('--json', 'print JSON')
    .action(async (source: string, target: string, flags: ConvertFlags) => {
      if (!formatOf(target)) {
        throw new Failure(EXIT.wrongCall, `"${target}" must end in .json for a scenario, or .game for a Pioneers map.`);
      }
      const isImport = await isMap(source);
      const { text, problems } = await (isImport ? fromPioneers(source, target) : fromScenario(source, target, flags));
      if (text === undefined) {
        if (flags.json) output.result(flags, { problems }, () => []);
        throw faultyFile(source, problems);
      }
      await writeText(target, text);
      output.result(flags, { problems }, () => [
        ...problems.map((problem) => problemLine(source, problem)),
        `Wrote ${target}${problems.length > 0 ? `, with ${counted(problems.length, 'warning')}` : ''}.`,
      ]);
      const errors = isImport ? checkScenario(text).problems.filter(isError) : [];
      if (errors.length > 0) output.note(`It cannot be played as it is:\n${faultyFile(target, errors).message}`);
    });
}
