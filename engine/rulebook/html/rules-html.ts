/** A table's rules as one HTML file, which needs no script and loads nothing. */
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import type { EngineCatalogs } from '../../messages.ts';
import type { Setup } from '../../setup/figures.ts';
import { wordExamples } from '../handbook.ts';
import { flagsOf, flagsUsedIn, KEY_ANCHOR } from '../page/flags.ts';
import { writeTableRules } from '../page/rules-page.ts';
import { pageWords } from '../page/words.ts';
import { translatorOf, voiceOf } from '../voice.ts';
import { Html, markupOf, tag } from './html.ts';
import { HtmlWriter } from './html-writer.ts';
import { STYLE } from './style.ts';

const CONTENTS_ANCHOR = 'table-of-contents';
const HEAD = `<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${STYLE}</style>`;

/** Throws a `SetupError`. */
export function rulesHtml(scenario: Scenario, setup: Setup, catalogs: EngineCatalogs): string {
  const { language } = catalogs;
  const { book, aid } = writeTableRules(scenario, setup, catalogs);
  const t = translatorOf(catalogs.page, language);
  const words = pageWords(t);
  const examples = wordExamples(scenario, voiceOf(catalogs, scenario));
  const write = new HtmlWriter(book, { scenario, examples, words }, t);
  const aidSections = aid ? [{ anchor: 'player-aid', title: aid.title, blocks: [], sections: aid.sections }] : [];
  const sections = [...book.sections, ...aidSections];
  const flags = flagsUsedIn(book);
  const key = { anchor: KEY_ANCHOR, title: words.key };
  const authors = new Intl.ListFormat(language).format(scenario.authors ?? []);
  const fingerprint = t('fingerprint', { code: fingerprintOf(scenario) });
  const contents = [...sections, ...(flags.length > 0 ? [key] : [])].map(({ anchor, title }) =>
    tag('li', {}, tag('a', { href: `#${anchor}` }, title)),
  );
  const body = [
    tag(
      'header',
      {},
      tag('h1', {}, book.title),
      tag('p', { class: 'soft' }, authors && [t('authors', { authors }), ' · '], fingerprint),
      book.summary && tag('p', {}, tag('span', { lang: book.lang }, book.summary), write.flags(flagsOf(book))),
      aid && tag('p', {}, tag('b', {}, aid.table)),
      book.target && write.passage(book.target),
    ),
    tag('nav', { id: CONTENTS_ANCHOR }, tag('h2', {}, words.contents), tag('ul', {}, contents)),
    tag(
      'main',
      {},
      sections.map((section) => write.section(section, 2)),
      flags.length > 0 &&
        tag(
          'section',
          { id: KEY_ANCHOR },
          tag('h2', {}, key.title),
          flags.map((flag) => tag('p', {}, tag('b', {}, words.flags[flag].label), ': ', words.flags[flag].meaning)),
        ),
    ),
    tag(
      'footer',
      {},
      tag('p', {}, words.colophon, ' ', fingerprint),
      tag('a', { class: 'up', href: `#${CONTENTS_ANCHOR}` }, words.contents),
    ),
  ];
  const head = tag('head', {}, new Html(HEAD), tag('title', {}, book.title));
  return `<!doctype html>\n${markupOf(tag('html', { lang: language }, head, tag('body', {}, write.sprites.sheet, body)))}`;
}
