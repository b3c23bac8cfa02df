/** All that a rules page shows, as plain data. The site's build, its worker and the command line write it alike. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { EngineCatalogs } from '../../messages.ts';
import { type Figures, figuresOf, type Setup } from '../../setup/figures.ts';
import { BookContext } from '../context.ts';
import type { Edition, Rulebook, WordedExample } from '../document.ts';
import { writeHandbook } from '../handbook.ts';
import { writeRulebook } from '../rulebook.ts';
import { writeScoreSheet } from '../score/lines.ts';
import type { ScoreSheet } from '../score/sheet.ts';
import { writeStandardBook } from '../standard/books.ts';
import type { StandardBookId } from '../standard/ids.ts';
import { STANDARD_SCENARIO } from '../standard/scenario.ts';
import { translatorOf, voiceOf } from '../voice.ts';
import { type PlayerAid, writeAid } from './aid.ts';
import { type OptionGroup, optionGroups } from './option-fields.ts';
import { type PageWords, pageWords } from './words.ts';

/** The rules for one table. A standard book has no table, and so only its book. */
export interface TableRules extends Edition {
  readonly aid?: PlayerAid;
  readonly score?: ScoreSheet;
  readonly options?: readonly OptionGroup[];
}

export interface RulesPage {
  readonly tables: readonly TableRules[];
  readonly examples: readonly WordedExample[];
  readonly words: PageWords;
}

type TableWriter = (figures: Figures, book?: Rulebook) => TableRules;

function tableWriter(scenario: Scenario, catalogs: EngineCatalogs): TableWriter {
  const voice = voiceOf(catalogs, scenario);
  const t = translatorOf(catalogs.page, catalogs.language);
  return (figures, book = writeRulebook(figures, voice)) => {
    const { players, expansions, setup } = figures;
    const context = new BookContext(figures, voice);
    const { w } = context;
    const table = t('table', {
      players,
      expansions: w.list(expansions.map(w.terms.expansion)),
      expansionCount: expansions.length,
      changed: Object.keys(setup.options ?? {}).length,
    });
    return {
      players,
      with: expansions.filter((expansion) => scenario.expansions?.[expansion] === 'optional'),
      book,
      aid: writeAid(book, context, table, t),
      score: writeScoreSheet(context),
      options: optionGroups(figures, w, t),
    };
  };
}

function wordsIn({ page, language }: EngineCatalogs): PageWords {
  return pageWords(translatorOf(page, language));
}

/** Every table that the scenario seats, with the options of its file. */
export function writeRulesPage(scenario: Scenario, catalogs: EngineCatalogs): RulesPage {
  const { editions, examples } = writeHandbook(scenario, voiceOf(catalogs, scenario));
  const write = tableWriter(scenario, catalogs);
  const tables = editions.map(({ book, ...setup }) => write(figuresOf(scenario, setup), book));
  return { tables, examples, words: wordsIn(catalogs) };
}

/** One table, whose options may differ from the file's. Its examples are the page's. Throws a `SetupError`. */
export function writeTableRules(scenario: Scenario, setup: Setup, catalogs: EngineCatalogs): TableRules {
  return tableWriter(scenario, catalogs)(figuresOf(scenario, setup));
}

export function writeStandardPage(
  id: StandardBookId,
  catalogs: EngineCatalogs,
  scenarios?: readonly Scenario[],
): RulesPage {
  const { editions, examples } = writeStandardBook(id, voiceOf(catalogs, STANDARD_SCENARIO), scenarios);
  return { tables: editions, examples, words: wordsIn(catalogs) };
}
