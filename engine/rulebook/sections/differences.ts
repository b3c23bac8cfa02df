/** What a player who knows the normal game still has to read. */
import { EXPANSIONS } from '../../../scenario-schema/format/names.ts';
import type { Option, Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { StepName } from '../../../scenario-schema/language/triggers.ts';
import { bullets, type Maybe, paragraph, paragraphs, present, section, table } from '../blocks.ts';
import { isUnconditional, referenceTo } from '../changes.ts';
import type { BookContext } from '../context.ts';
import type { Block, Passage, Reference, Section } from '../document.ts';
import { bookReference, ruleReference } from '../references.ts';
import { STANDARD_RULES } from '../rules/index.ts';
import type { RuleId, Topic } from '../rules/standard-rule.ts';
import { passageOf } from '../topics.ts';
import type { MessageKey, OwnRule } from '../wording.ts';
import { settingsTable } from './settings-table.ts';

function linked(text: string, label: MessageKey, rules: readonly Reference[], { t }: BookContext): Passage {
  return { text, changes: [{ label: t(label), rules }] };
}

function topicReferences(topics: readonly Maybe<Topic>[], { t }: BookContext): Reference[] {
  return present(topics).map((anchor) => ({ anchor, title: t(`topics.${anchor}`) }));
}

function stepReference(step: StepName, book: BookContext): Reference {
  const id: Maybe<RuleId> = STANDARD_RULES.find(({ replace }) => replace === step)?.id;
  return id ? ruleReference(id, book) : { anchor: 'tokens', title: book.t('tokens.title') };
}

function ruleSection(own: OwnRule, book: BookContext): Maybe<Section> {
  const { t, w } = book;
  const { key, rule } = own;
  const { anchor, ...heading } = referenceTo(own, book);
  const text = paragraphs(w.ruleText(key), book.foreign(rule.text));
  const replaces = isUnconditional(rule) ? 'differences.replaces' : 'differences.mayReplace';
  return section(anchor, heading, [
    ...(text.length > 0 ? text : [paragraph(t('differences.noText'))]),
    'action' in rule && paragraph(t('differences.action', { label: w.text(rule.action), phase: rule.phase ?? 'main' })),
    'replace' in rule && paragraph(linked('', replaces, [stepReference(rule.replace, book)], book)),
  ]);
}

/** A choice is followed by those not taken. */
function optionValue(name: string, { choices = {} }: Option, overlay: Overlay, { t, w, figures }: BookContext): string {
  const value = w.optionValue(overlay, name) ?? '';
  const others = Object.entries(choices)
    .filter(([id]) => id !== figures.options[`${overlay.id}.${name}`])
    .map(([id, label]) => w.titleOr(label, id));
  return others.length > 0 ? t('differences.choice', { value, others: w.list(others, 'disjunction') }) : value;
}

/** A mix is left out, as the token tables show it, and so is an empty list, which sets nothing. */
function optionsTable(overlay: Overlay, book: BookContext): Maybe<Block> {
  const { t, w, figures } = book;
  return table(
    [t('differences.option'), t('differences.here')],
    Object.entries(overlay.options ?? {}).map(([name, option]) => {
      const value = figures.options[`${overlay.id}.${name}`];
      const telling = option.type !== 'mix' && !(Array.isArray(value) && value.length === 0);
      return (
        telling && [
          { text: w.titleOr(option.title, name), ...book.foreign(option.title) },
          { text: optionValue(name, option, overlay, book), ...book.foreign(...Object.values(option.choices ?? {})) },
        ]
      );
    }),
  );
}

function overlaySection(overlay: Overlay, book: BookContext): Maybe<Section> {
  const { t, w } = book;
  return section(
    `overlay.${overlay.id}`,
    book.heading(overlay.title, overlay.id),
    paragraphs(w.filled(overlay.summary, overlay), book.foreign(overlay.summary)),
    [
      ...book.rules.filter((own) => own.overlay.id === overlay.id).map((own) => ruleSection(own, book)),
      section(`options.${overlay.id}`, t('differences.options'), [optionsTable(overlay, book)]),
    ],
  );
}

function expansions(book: BookContext): Maybe<Passage>[] {
  const { t, w, figures, facts } = book;
  const added: Record<(typeof EXPANSIONS)[number], Maybe<Topic>[]> = {
    seafarers: ['ships', book.pirate && 'pirate', facts.gold === true && 'gold'],
    'cities-and-knights': ['production', 'improvements', 'knights', 'barbarians', 'progress-cards'],
  };
  return [
    ...figures.expansions.map((id) =>
      linked(
        t('differences.expansion', { expansion: w.terms.expansion(id) }),
        'changes.rulesIn',
        topicReferences(added[id], book),
        book,
      ),
    ),
    book.knightly && passageOf('knightly-changes', book),
    ...EXPANSIONS.map((id) => {
      const reason = figures.scenario.refuses?.[id];
      const text = t('differences.refused', { expansion: w.terms.expansion(id), reason: w.text(reason) });
      return (
        reason !== undefined && { anchor: `without.${id}`, lead: w.terms.expansion(id), text, ...book.foreign(reason) }
      );
    }),
  ];
}

export function differences(book: BookContext): Maybe<Section> {
  const { t, figures, betweenTurns: phase } = book;
  const hidden = book.hexes.filter((hex) => hex.faceDown).length;
  const starts = (figures.layout.pieces ?? []).slice(0, figures.players).flatMap(Object.keys);
  const seeAlso = (text: string, rules: Reference[]): Passage => linked(text, 'changes.seeAlso', rules, book);
  const blocks = present([
    bullets([
      ...expansions(book),
      phase !== 'none' &&
        seeAlso(t('differences.betweenTurns', { players: figures.players, phase }), [
          { anchor: 'between-turns', title: t(`betweenTurns.${phase}`) },
          bookReference('five-six-players', book),
        ]),
      hidden > 0 && seeAlso(t('differences.faceDown', { count: hidden }), topicReferences(['face-down'], book)),
      starts.length > 0 && t('differences.startingPieces'),
    ]),
    settingsTable(book),
  ]);
  const overlays = present((figures.scenario.overlays ?? []).map((overlay) => overlaySection(overlay, book)));
  const same = blocks.length + overlays.length === 0;
  const normal = linked(t('differences.nothing'), 'differences.newcomer', [bookReference('first-game', book)], book);
  return section('differences', t('differences.title'), same ? [paragraph(normal)] : blocks, overlays);
}
