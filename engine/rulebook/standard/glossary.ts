/** The terms of the game in each language, with the other names that players use. */
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { findLanguage, LANGUAGES, type Language } from '../../../scenario-schema/wording/languages.ts';
import { catalogsIn } from '../../messages.ts';
import { titleFromId } from '../../picture/terms.ts';
import { bullets, type Maybe, paragraph, present, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Passage, Reference, Section } from '../document.ts';
import type messages from '../messages/en.json';
import { ruleReference } from '../references.ts';
import { RULE_BY_ID } from '../rules/index.ts';
import type { RuleId } from '../rules/standard-rule.ts';
import { translatorOf } from '../voice.ts';
import type { MessageKey } from '../wording.ts';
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

/** A term's name in each of the other languages. */
function translations(nameIn: (language: Language) => string, { voice }: BookContext): Passage[] {
  const languageNames = new Intl.DisplayNames(voice.language, { type: 'language' });
  return LANGUAGES.filter((lang) => lang !== voice.language).map((lang) => ({
    lead: titleFromId(languageNames.of(lang) ?? lang),
    text: nameIn(lang),
    lang,
  }));
}

/** The names of the scenarios and of their tokens come from their files. One with no rules of its own adds no term. */
function scenarioTerms(scenarios: readonly Scenario[], book: BookContext): Passage[] {
  const { t, w } = book;
  const term = (anchor: string, title: Text, text: string, label: MessageKey, rules: Reference[]): Passage => ({
    anchor: `term.${anchor}`,
    lead: w.text(title),
    text,
    changes: [{ label: t(label), rules }],
    notes: translations((lang) => textIn(title, lang), book),
  });
  const link = ({ id, title }: Scenario, anchor: string): Reference => ({ book: id, anchor, title: w.text(title) });
  const own = scenarios.filter(({ overlays = [] }) => overlays.length > 0);
  const known = new Set(glossaryIn(book.voice.language).map(({ term: name }) => name));
  const tokens = own.flatMap((scenario) =>
    (scenario.overlays ?? [])
      .flatMap((overlay) => Object.entries(overlay.tokens ?? {}))
      .flatMap(([kind, { title }]) => (title && !known.has(w.text(title)) ? { kind, title, scenario } : [])),
  );
  const kinds = new Map(tokens.map(({ kind, title }) => [kind, title]));
  return [
    ...own.map((each) =>
      term(`scenario.${each.id}`, each.title, w.text(each.summary), 'changes.rulesIn', [link(each, 'differences')]),
    ),
    ...[...kinds].map(([kind, title]) => {
      const users = tokens
        .filter((token) => token.kind === kind)
        .map(({ scenario }) => link(scenario, `token.${kind}`));
      return term(`token.${kind}`, title, t('glossary.token'), 'changes.rulesIn', users);
    }),
  ];
}

export function glossarySections(book: BookContext, scenarios: readonly Scenario[]): Maybe<Section>[] {
  const { t, voice } = book;
  const own = glossaryIn(voice.language);
  const everyLanguage = Object.fromEntries(LANGUAGES.map((lang) => [lang, glossaryIn(lang)]));
  const passageOf = ({ rule }: Entry, index: number): Passage => {
    const { id, term, synonyms, meaning, book: home } = own[index];
    return {
      anchor: `term.${id}`,
      lead: term,
      text: present([meaning, synonyms.length > 0 && t('glossary.also', { names: synonyms.join(', ') })]).join(' '),
      changes: [{ label: t('glossary.rule'), rules: [{ ...ruleReference(rule, book), book: home }] }],
      notes: translations((lang) => everyLanguage[lang][index].term, book),
    };
  };
  const groups = [...new Set(ENTRIES.map(({ group }) => group))];
  return [
    ...groups.map((group) =>
      section(`terms-${group}`, t(`glossary.groups.${group}`), [
        bullets(ENTRIES.map((entry, index) => entry.group === group && passageOf(entry, index))),
      ]),
    ),
    section('terms-scenarios', t('glossary.scenarios'), [bullets(scenarioTerms(scenarios, book))]),
    section('about', t('books.about'), [paragraph({ text: t('glossary.sources'), marks: ['unconfirmed'] })]),
  ];
}
