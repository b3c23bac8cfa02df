import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../../messages.ts';
import { wordExamples } from '../../rulebook/handbook.ts';
import { rulesHtml } from '../../rulebook/html/rules-html.ts';
import { aidMarkdown, rulesMarkdown } from '../../rulebook/page/markdown.ts';
import { writeStandardPage, writeTableRules } from '../../rulebook/page/rules-page.ts';
import { isStandardBook, STANDARD_BOOKS, type StandardBookId } from '../../rulebook/standard/ids.ts';
import { STANDARD_SCENARIO } from '../../rulebook/standard/scenario.ts';
import { voiceOf } from '../../rulebook/voice.ts';
import { language, setupOf, type TableFlags, withTableFlags } from '../arguments.ts';
import { EXIT, Failure } from '../failure.ts';
import { kindOfPath } from '../files.ts';
import type { Output } from '../output.ts';
import { bundledFiles } from '../package-files.ts';
import { loadScenario, settingUp } from '../scenario-file.ts';

interface RulesFlags extends TableFlags {
  readonly lang: Language;
  readonly aid?: boolean;
  readonly html?: boolean;
}

async function standardBook(id: StandardBookId, flags: RulesFlags): Promise<string> {
  const misplaced = (['players', 'with', 'option', 'aid', 'html'] as const).find((flag) => flags[flag] !== undefined);
  if (misplaced) {
    const hint = 'Name a scenario instead, such as "base".';
    throw new Failure(EXIT.wrongCall, `The book "${id}" is for every table, so it takes no --${misplaced}. ${hint}`);
  }
  const catalogs = catalogsIn(flags.lang);
  const files = await Promise.all([...bundledFiles().values()].map((path) => loadScenario(path)));
  const scenarios = files.map(({ scenario }) => scenario);
  const { tables, examples } = writeStandardPage(id, catalogs, scenarios);
  return rulesMarkdown(tables[0], examples, STANDARD_SCENARIO, catalogs);
}

async function scenarioRules(name: string, flags: RulesFlags): Promise<string> {
  const file = await loadScenario(name, STANDARD_BOOKS);
  const { scenario } = file;
  const catalogs = catalogsIn(flags.lang);
  return settingUp(file, () => {
    if (flags.html) return rulesHtml(scenario, setupOf(scenario, flags), catalogs);
    const table = writeTableRules(scenario, setupOf(scenario, flags), catalogs);
    if (flags.aid && table.aid) return aidMarkdown(table.book, table.aid, scenario, catalogs);
    return rulesMarkdown(table, wordExamples(scenario, voiceOf(catalogs, scenario)), scenario, catalogs);
  });
}

export function addRules(program: Command, output: Output): void {
  const description = `write the rules as Markdown, of a scenario or of a standard book (${STANDARD_BOOKS.join(', ')})`;
  withTableFlags(program.command('rules <scenario>').description(description))
    .option('--lang <language>', LANGUAGES.join(', '), language, 'en')
    .option('--aid', 'write only the player aid')
    .addOption(
      new Option('--html', 'write one HTML file, with the board and the aid, in place of Markdown').conflicts('aid'),
    )
    .action(async (name: string, flags: RulesFlags) => {
      const isBook = isStandardBook(name) && (await kindOfPath(name)) !== 'file';
      output.print(await (isBook ? standardBook(name, flags) : scenarioRules(name, flags)));
    });
}
