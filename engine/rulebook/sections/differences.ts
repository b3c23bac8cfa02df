/** What a player who knows the normal game still has to read. */
import { EXPANSIONS } from '../../../scenario-schema/format/names.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { StepName } from '../../../scenario-schema/language/triggers.ts';
import { bullets, type Maybe, paragraph, paragraphs, present, section, table } from '../blocks.ts';
import { type BookContext, isUnconditional, ruleAnchor } from '../context.ts';
import type { Block, Reference, Section } from '../document.ts';
import type { MessageKey, OwnRule } from '../wording.ts';
import { citiesAndKnights } from './cities-and-knights.ts';
import { settingsTable } from './settings-table.ts';

const SEVEN = ['seven', 'seven.title'] as const;
const CARDS = ['development-cards', 'cards.title'] as const;
const PROGRESS_CARDS = ['progress-cards', 'knightly.progressTitle'] as const;

/** The section that states each step that a rule can replace. */
const STEP_SECTIONS: Record<StepName, readonly [anchor: string, title: MessageKey]> = {
  startingCards: ['set-up', 'setUp.title'],
  discardsOnSeven: SEVEN,
  robberOnSeven: SEVEN,
  knightCard: CARDS,
  roadBuildingCard: CARDS,
  yearOfPlentyCard: CARDS,
  monopolyCard: CARDS,
  useToken: ['tokens', 'tokens.title'],
};

function stepReference(step: StepName, { t, knightly }: BookContext): Reference {
  const usual = STEP_SECTIONS[step];
  const [anchor, title] = knightly && usual === CARDS ? PROGRESS_CARDS : usual;
  return { anchor, title: t(title) };
}

function ruleSection({ key, rule }: OwnRule, book: BookContext): Maybe<Section> {
  const { t, w } = book;
  const text = paragraphs(w.ruleText(key));
  return section(ruleAnchor(key), w.rule(key), [
    ...(text.length > 0 ? text : [paragraph(t('differences.noText'))]),
    'action' in rule && paragraph(t('differences.action', { label: w.text(rule.action), phase: rule.phase ?? 'main' })),
    'replace' in rule &&
      paragraph({
        text: '',
        changes: [
          {
            label: t(isUnconditional(rule) ? 'differences.replaces' : 'differences.mayReplace'),
            rules: [stepReference(rule.replace, book)],
          },
        ],
      }),
  ]);
}

/** A mix is left out, as the token tables show it, and so is an empty list, which sets nothing. */
function optionsTable(overlay: Overlay, { t, w, figures }: BookContext): Maybe<Block> {
  return table(
    [t('differences.option'), t('differences.here')],
    Object.entries(overlay.options ?? {}).map(([name, { type, title }]) => {
      const value = figures.options[`${overlay.id}.${name}`];
      const telling = type !== 'mix' && !(Array.isArray(value) && value.length === 0);
      return telling && [w.titleOr(title, name), w.optionValue(overlay, name)];
    }),
  );
}

function overlaySection(overlay: Overlay, book: BookContext): Maybe<Section> {
  const { t, w } = book;
  return section(
    `overlay.${overlay.id}`,
    w.titleOr(overlay.title, overlay.id),
    paragraphs(w.filled(overlay.summary, overlay)),
    [
      ...book.rules.filter((own) => own.overlay.id === overlay.id).map((own) => ruleSection(own, book)),
      section(`options.${overlay.id}`, t('differences.options'), [optionsTable(overlay, book)]),
    ],
  );
}

export function differences(book: BookContext): Maybe<Section> {
  const { t, w, figures, betweenTurns: phase } = book;
  const hidden = book.hexes.filter((hex) => hex.faceDown).length;
  const starts = (figures.layout.pieces ?? []).slice(0, figures.players).flatMap(Object.keys);
  const blocks = present([
    bullets([
      ...figures.expansions.map((expansion) => t('differences.expansion', { expansion: w.terms.expansion(expansion) })),
      book.knightly && {
        text: t('differences.knightly'),
        changes: [
          {
            label: t('changes.seeAlso'),
            rules: present(citiesAndKnights(book)).map(({ anchor, title }) => ({ anchor, title })),
          },
        ],
      },
      ...EXPANSIONS.map((expansion) => {
        const reason = figures.scenario.refuses?.[expansion];
        return (
          reason !== undefined &&
          t('differences.refused', { expansion: w.terms.expansion(expansion), reason: w.text(reason) })
        );
      }),
      phase !== 'none' && {
        text: t('differences.betweenTurns', { players: figures.players, phase }),
        changes: [
          { label: t('changes.seeAlso'), rules: [{ anchor: 'between-turns', title: t(`betweenTurns.${phase}`) }] },
        ],
      },
      hidden > 0 && t('differences.faceDown', { count: hidden }),
      starts.length > 0 && t('differences.startingPieces'),
    ]),
    settingsTable(book),
  ]);
  const overlays = present((figures.scenario.overlays ?? []).map((overlay) => overlaySection(overlay, book)));
  const same = blocks.length + overlays.length === 0;
  return section(
    'differences',
    t('differences.title'),
    same ? [paragraph(t('differences.nothing'))] : blocks,
    overlays,
  );
}
