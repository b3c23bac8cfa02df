/** The terms of the game in each language, with the other names that players use. */
import { findLanguage, LANGUAGES, type Language } from '../../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../../messages.ts';
import { titleFromId } from '../../picture/terms.ts';
import { bullets, type Maybe, paragraph, present, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Passage, Section } from '../document.ts';
import type messages from '../messages/en.json';
import { ruleReference } from '../references.ts';
import { RULE_BY_ID } from '../rules/index.ts';
import type { RuleId } from '../rules/standard-rule.ts';
import { translatorOf } from '../voice.ts';
import data from './glossary.json' with { type: 'json' };
import type { BookId } from './ids.ts';

interface Entry extends Record<Language, { readonly names: readonly string[]; readonly meaning: string }> {
  readonly id: string;
  readonly group: keyof typeof messages.glossary.groups;
  readonly rule: RuleId;
  /** The key of its name among the board's terms. Without one, the first of `names` is the term. */
  readonly term?: string;
}

const ENTRIES = data as readonly Entry[];

export interface GlossaryTerm {
  readonly id: string;
  readonly term: string;
  /** Everyday names, and those of other editions. */
  readonly synonyms: readonly string[];
  readonly meaning: string;
  /** Where its rule stands. */
  readonly book: BookId;
  readonly anchor: string;
}

/** In the same order for every language. One that the glossary lacks gets English. */
export function glossaryIn(wanted: string): GlossaryTerm[] {
  const language = findLanguage(wanted) ?? 'en';
  const termAt = translatorOf(catalogsIn(language).terms, language);
  return ENTRIES.map(({ id, rule, term: key, [language]: { names, meaning } }) => {
    const [term, ...synonyms] = key ? [termAt(key), ...names] : names;
    return { id, term, synonyms, meaning, book: RULE_BY_ID[rule].book, anchor: rule };
  });
}

export function glossarySections(book: BookContext): Maybe<Section>[] {
  const { t, voice } = book;
  const own = glossaryIn(voice.language);
  const languageNames = new Intl.DisplayNames(voice.language, { type: 'language' });
  const others = LANGUAGES.filter((lang) => lang !== voice.language).map((lang) => ({ lang, terms: glossaryIn(lang) }));
  const passageOf = ({ rule }: Entry, index: number): Passage => {
    const { id, term, synonyms, meaning, book: home } = own[index];
    return {
      anchor: `term.${id}`,
      lead: term,
      text: present([meaning, synonyms.length > 0 && t('glossary.also', { names: synonyms.join(', ') })]).join(' '),
      changes: [{ label: t('glossary.rule'), rules: [{ ...ruleReference(rule, book), book: home }] }],
      notes: others.map(({ lang, terms }) => ({
        lead: titleFromId(languageNames.of(lang) ?? lang),
        text: terms[index].term,
        lang,
      })),
    };
  };
  const groups = [...new Set(ENTRIES.map(({ group }) => group))];
  return [
    ...groups.map((group) =>
      section(`terms-${group}`, t(`glossary.groups.${group}`), [
        bullets(ENTRIES.map((entry, index) => entry.group === group && passageOf(entry, index))),
      ]),
    ),
    section('about', t('books.about'), [paragraph({ text: t('glossary.sources'), marks: ['unconfirmed'] })]),
  ];
}
