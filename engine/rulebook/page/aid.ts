/** One page to keep beside the board. Its tables and figures are those of the rule book, so the two cannot disagree. */
import type { Translate } from '../../picture/terms.ts';
import { bullets, type Maybe, paragraph, present, section, steps } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block, Passage, Rulebook, Section } from '../document.ts';
import { allSections } from '../walk.ts';
import { plainValues } from '../wording.ts';
import { ownRules } from './aid-rules.ts';

export interface PlayerAid {
  readonly title: string;
  /** The players and the expansions that it is for. */
  readonly table: string;
  readonly sections: readonly Section[];
}

function tableAt(book: Rulebook, anchor: string): Maybe<Block> {
  const home = allSections(book.sections).find((part) => part.anchor === anchor);
  return home?.blocks.find((block) => block.kind === 'table');
}

export function writeAid(book: Rulebook, context: BookContext, table: string, translate: Translate): PlayerAid {
  const { settings, figures, knightly, ships, betweenTurns, deckSize } = context;
  const facts = plainValues({ ...context.facts, phase: betweenTurns });
  const t = (key: string): string => translate(`aid.${key}`, facts);
  const own = ownRules(book, figures, translate);
  const step = (name: string): Passage => ({ lead: t(`${name}Lead`), text: t(name) });
  const sections = [
    section('aid.costs', t('costs'), [tableAt(book, 'building'), paragraph(t('trade'))]),
    section('aid.turn', t('turn'), [
      steps([
        step('roll'),
        knightly && step('event'),
        step('collect'),
        step('act'),
        betweenTurns !== 'none' && step('between'),
      ]),
      bullets([deckSize > 0 && t('cards'), ships && t('ships'), knightly && t('improve')]),
    ]),
    section('aid.seven', t('seven'), [
      steps([own.over(step('discard'), 'discardsOnSeven'), own.over(step('rob'), 'robberOnSeven')]),
    ]),
    section('aid.scoring', t('scoring'), [
      tableAt(book, 'scoring'),
      bullets([settings.longestRoute.enabled && t('route'), settings.largestArmy.enabled && t('army')]),
      paragraph({ text: t('win'), changes: book.target?.changes }),
    ]),
    section('aid.differences', t('differences'), [tableAt(book, 'differences'), ...own.blocks]),
  ];
  return { title: t('title'), table, sections: present(sections) };
}
