import type { EngineCatalogs } from '../../../engine/messages.ts';
import { writeHandbook } from '../../../engine/rulebook/handbook.ts';
import { pageWords } from '../../../engine/rulebook/page/words.ts';
import { translatorOf, voiceOf } from '../../../engine/rulebook/voice.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { glanceAt } from '../../_drafts/glance.ts';
import type { Source } from './corpus.ts';
import { sourceOf } from './excerpts.ts';

const LONGEST_TITLE = 200;
const LONGEST_SUMMARY = 2000;

/** A draft with errors has no rules page yet, and is found by its title and summary alone. */
export function draftSource(id: string, text: string, catalogs: EngineCatalogs): Source {
  const { scenario } = checkScenario(text);
  const editions = scenario ? writeHandbook({ ...scenario, examples: [] }, voiceOf(catalogs, scenario)).editions : [];
  const words = pageWords(translatorOf(catalogs.page, catalogs.language));
  if (editions.length > 0) return sourceOf({ id, kind: 'draft' }, editions, words);
  const glance = glanceAt(text);
  const title = textIn(glance.title ?? '', catalogs.language).slice(0, LONGEST_TITLE);
  const top = {
    anchor: '',
    title,
    section: '',
    text: textIn(glance.summary ?? '', catalogs.language).slice(0, LONGEST_SUMMARY),
  };
  return { id, kind: 'draft', title, tables: [], excerpts: title === '' ? [] : [[top, []]] };
}
