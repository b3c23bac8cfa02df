import type { Command } from 'commander';
import { looksLikePack, PACK_LIMITS } from '../../../scenario-schema/events/pack-limits.ts';
import { readPack } from '../../../scenario-schema/events/read-pack.ts';
import type { Pack } from '../../../scenario-schema/format/pack.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { readOverlay } from '../../../scenario-schema/read/read-overlay.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { LANGUAGES, type Language } from '../../../scenario-schema/wording/languages.ts';
import { changeCatalogsIn } from '../../analysis/changes/catalogs.ts';
import type { ChangeReport, ToldChange } from '../../analysis/changes/report-types.ts';
import { tellChanges } from '../../analysis/changes/tell-changes.ts';
import { tellPackChanges } from '../../events/tell-pack-changes.ts';
import { language } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { readText } from '../files.ts';
import type { Output } from '../output.ts';
import { overlayLibrary } from '../package-files.ts';
import { faultyFile } from '../problem-lines.ts';
import { findScenario } from '../scenario-file.ts';

interface DiffFlags {
  readonly lang: Language;
  readonly json?: boolean;
}

async function load(name: string): Promise<Pack | Scenario> {
  const text = await readText(await findScenario(name, []), PACK_LIMITS.bytes);
  if (looksLikePack(text)) {
    const { pack, problems } = readPack(text);
    if (!pack) throw faultyFile(name, problems);
    return pack;
  }
  const { scenario, problems } = readOverlay(text, overlayLibrary) ?? readScenario(text);
  if (!scenario) throw faultyFile(name, problems);
  return scenario;
}

function compare(before: Pack | Scenario, after: Pack | Scenario, lang: Language): ChangeReport {
  const catalogs = changeCatalogsIn(lang);
  if ('rounds' in before && 'rounds' in after) return tellPackChanges(before, after, catalogs);
  if ('layouts' in before && 'layouts' in after) return tellChanges(before, after, catalogs);
  throw new Failure(EXIT.wrongCall, 'One is an event pack and the other a scenario. Name two of a kind.');
}

function linesOf({ sentence, before, after }: ToldChange): string[] {
  const quote = (sign: string, text?: string): string[] =>
    text?.split(/\r?\n/).map((line) => `    ${sign} ${line}`) ?? [];
  return [`  ${sentence}`, ...quote('-', before), ...quote('+', after)];
}

function describe({ summary, sections }: ChangeReport): string[] {
  return [...summary, ...sections.flatMap(({ title, changes }) => ['', title, ...changes.flatMap(linesOf)])];
}

export function addDiff(program: Command, output: Output): void {
  program
    .command('diff <before> <after>')
    .description('say what changed between two scenarios or two event packs, and whether the boards are the same')
    .option('--lang <language>', LANGUAGES.join(', '), language, 'en')
    .option('--json', 'print JSON')
    .action(async (before: string, after: string, flags: DiffFlags) => {
      if (before === '-' && after === '-')
        throw new Failure(EXIT.wrongCall, 'Only one of the two can be standard input.');
      output.result(flags, compare(await load(before), await load(after), flags.lang), describe);
    });
}
