import { describe, expect, test } from 'vitest';
import { catalogsIn } from '../../engine/messages.ts';
import { anchorsIn } from '../../engine/rulebook/page/anchors.ts';
import { changed, withOverlay } from '../../engine/rulebook/testing/books.ts';
import { LOCALES, type Locale } from '../_i18n/locales.ts';
import { bundledPage, bundledPageIds } from '../_reference/bundled-pages.ts';
import { slugOf } from '../_reference/page/table-choice.ts';
import { unpack } from './corpus/corpus.ts';
import { draftSource } from './corpus/draft-source.ts';
import type { Finder, Result } from './find/finder.ts';
import type { Stretch } from './find/snippet.ts';
import { hereAt, linkTo } from './links.ts';
import { corpusIn, finderIn, isAnswered } from './testing/finders.ts';
import en from './testing/questions/en.json';
import es from './testing/questions/es.json';
import ko from './testing/questions/ko.json';
import enTuning from './testing/tuning/en.json';
import esTuning from './testing/tuning/es.json';
import koTuning from './testing/tuning/ko.json';

const FINDERS = { en: finderIn('en'), es: finderIn('es'), ko: finderIn('ko') };

const plain = (stretches: readonly Stretch[]) => stretches.map(({ text }) => text).join('');
const marks = ({ title, text }: Result) => [...title, ...text].flatMap((part) => (part.marked ? part.text : []));

/** The results for a reader at `path`, each with its link. */
function ask(question: string, path = '/en/', finder: Finder = FINDERS.en) {
  const url = new URL(path, 'https://example.org');
  return finder.find(question, hereAt(url)).map((result) => ({ ...result, link: linkTo(result, 'en', url) }));
}

describe.each(LOCALES)('in %s, the right rule is among the first three', (locale) => {
  const missed = (questions: [string, string[]][]) =>
    questions.flatMap(([question, answers]) => (isAnswered(FINDERS[locale].find(question), answers) ? [] : question));

  test('for 18 of the 20 questions that were written before the search', () => {
    const questions = { en, es, ko }[locale];
    expect(questions).toHaveLength(20);
    const misses = missed(questions.map(({ question, answers }) => [question, answers]));
    expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(2);
  });

  test('for 17 in 20 of the harder questions that it was tuned on', () => {
    const questions = Object.entries<string[]>({ en: enTuning, es: esTuning, ko: koTuning }[locale]);
    const misses = missed(questions);
    expect(misses.length, misses.join('\n')).toBeLessThanOrEqual(0.15 * questions.length);
  });
});

test.each<[Locale, string, string]>([
  ['en', 'aquaduct', 'aqueduct'],
  ['en', 'dipolmat', 'card-diplomat'],
  ['en', 'irrig', 'card-irrigation'],
  ['en', 'generic port', 'generic-harbor'],
  ['es', 'ESPIA', 'card-spy'],
  ['es', 'alqimista', 'card-alchemist'],
  ['es', 'acued', 'aqueduct'],
  ['ko', '성벽', 'city-wall'],
  ['ko', '성벽'.normalize('NFD'), 'city-wall'],
  ['ko', '외교간', 'card-diplomat'],
  ['ko', '간격규칙이뭐예요', 'distance-rule'],
])('%s forgives "%s"', (locale, question, anchor) => {
  expect(FINDERS[locale].find(question)[0].anchor).toBe(anchor);
});

test('each keystroke of a Korean word and its particle keeps the rule in sight', () => {
  const typed = ['외굑', '외교고', '외교과', '외교관', '외교관ㅇ', '외교관으', '외교관은'];
  expect(typed.filter((question) => !isAnswered(FINDERS.ko.find(question), ['card-diplomat']))).toEqual([]);
});

test('the word that an everyday word stands for is marked', () => {
  const ship = ask('boat sheep wood').find(({ anchor }) => anchor === 'ship');
  expect(ship && marks(ship)).toEqual(expect.arrayContaining(['ship', 'wool', 'lumber']));
});

test.each(['', '   ', 'how do I', '???', 'xyzzyq', '(.*)[', '__proto__', '🎲'])('"%s" finds nothing', (question) => {
  expect(ask(question)).toEqual([]);
});

describe('a standard rule', () => {
  test('is one result, from its own book', () => {
    const links = ask('distance rule').filter(({ anchor }) => anchor === 'distance-rule');
    expect(links.map(({ link }) => link)).toEqual(['/en/rules/base/#distance-rule']);
    expect(ask('aqueduct')[0].link).toBe('/en/rules/cities-and-knights/#aqueduct');
    expect(ask('special building phase')[0].link).toBe('/en/rules/five-six-players/#special-building');
  });

  test('is worded for the open page’s table, and its link keeps the address', () => {
    const page = '/en/rules/treasure-islands/?players=3&treasures.scatter=2';
    const [three] = ask('winning the game', page);
    expect([three.link, plain(three.text)]).toEqual([`${page}#win`, expect.stringContaining('15 points')]);
    const [knightly] = ask('winning the game', '/en/rules/treasure-islands/?with=cities-and-knights');
    expect(plain(knightly.text)).toContain('16 points');
  });

  test('leads to a table at which the open page shows it, or else to its book', () => {
    expect(ask('aqueduct', '/en/rules/treasure-islands/?players=3')[0].link).toBe(
      '/en/rules/treasure-islands/?players=3&with=cities-and-knights#aqueduct',
    );
    expect(ask('aqueduct', '/en/rules/desert-dragons/')[0].link).toBe('/en/rules/cities-and-knights/#aqueduct');
  });

  test('is that of the scenario which the question names', () => {
    const win = ask('winning the game in desert dragons', '/en/rules/base/').find(({ anchor }) => anchor === 'win');
    expect([win?.link, plain(win?.text ?? [])]).toEqual([
      '/en/rules/desert-dragons/#win',
      expect.stringContaining('13'),
    ]);
  });

  test('says so where the open scenario replaces it', () => {
    const card = (path: string) => ask('knight card', path).find(({ anchor }) => anchor === 'card-knight');
    expect(card('/en/rules/desert-dragons/')?.replaced).toContain('A knight drives off a dragon');
    expect(card('/en/')).toMatchObject({ replaced: undefined });
  });
});

test('the open scenario’s own rules come first', () => {
  for (const id of ['desert-dragons', 'enchanted-land'])
    expect(ask('dragon', `/en/rules/${id}/`)[0].source.id).toBe(id);
});

test('a scenario’s name leads to the top of its page', () => {
  expect(ask('treasure islands')[0].link).toBe('/en/rules/treasure-islands/');
});

test('a ready-made rule that no scenario uses is found in the library', () => {
  expect(ask('friendly robber')[0].link).toBe('/en/rules/library/#overlay.friendly-robber');
});

test('every excerpt stands on its page, at each table that a link may name, in every language', () => {
  const placesIn = (locale: Locale) =>
    unpack(corpusIn(locale)).flatMap(({ id, tables, excerpts }) =>
      excerpts.flatMap(([{ anchor }, shown]) => shown.map((at) => `${id} ${slugOf(tables[at])} ${anchor}`)),
    );
  const onPages = new Set(
    bundledPageIds().flatMap((id) =>
      bundledPage(id, 'en').page.tables.flatMap((table) =>
        ['', ...anchorsIn(table.book.sections)].map((anchor) => `${id} ${slugOf(table)} ${anchor}`),
      ),
    ),
  );
  expect(
    corpusIn('en')
      .sources.map(({ id }) => id)
      .sort(),
  ).toEqual(bundledPageIds().sort());
  expect(LOCALES.flatMap(placesIn).filter((place) => !onPages.has(place))).toEqual([]);
});

describe('drafts', () => {
  const rule = (text: string) =>
    withOverlay({ rules: [{ id: 'own', title: 'House rule', text, adjust: 'handLimit', to: 9 }] });
  const files = {
    a: JSON.stringify({ ...rule('Zeppelins carry two cards.'), title: 'Sky fair' }),
    b: JSON.stringify({ ...rule('Zeppelins never land. 비행선은 착륙하지 않습니다.'), title: 'Storm' }),
    c: JSON.stringify(changed('base', (scenario) => Object.assign(scenario, { settings: { victoryPoints: 11 } }))),
    d: '{ "title": "Half-made lagoon", "layouts": [',
    e: 'not a scenario',
  };
  const finder = finderIn(
    'en',
    Object.entries(files).map(([id, text]) => draftSource(id, text, catalogsIn('en'))),
  );
  const links = (question: string, path?: string) => ask(question, path, finder).map(({ link }) => link);

  test('are found by their own words, in any script, even where their ids clash', () => {
    expect(links('zepelin').sort()).toEqual(['a', 'b'].map((id) => `/en/rules/?draft=${id}#rule.house.own`));
    expect(links('비행선이')).toEqual(['/en/rules/?draft=b#rule.house.own']);
  });

  test('do not repeat the standard rules, but word them on their own page', () => {
    expect(links('winning the game').filter((link) => link.endsWith('#win'))).toEqual(['/en/rules/base/#win']);
    expect(plain(ask('winning the game', '/en/rules/?draft=c', finder)[0].text)).toContain('11 points');
  });

  test('are found by their title even while they have errors', () => {
    expect(links('lagoon')).toEqual(['/en/rules/?draft=d']);
  });
});
