/** One page to keep beside the board. Its tables are those of the rule book, so the two cannot disagree. */
import { betweenTurnsOf } from '../../../scenario-schema/format/default-settings.ts';
import type { Translate } from '../../picture/terms.ts';
import type { Figures } from '../../setup/figures.ts';
import { bullets, type Maybe, paragraph, present, section, steps } from '../blocks.ts';
import type { Block, Passage, Rulebook, Section } from '../document.ts';
import { allSections } from '../walk.ts';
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

/** The figures and switches that the aid's messages may ask for. */
function factsOf({ settings, expansions, players }: Figures): Record<string, string | number> {
  const ships = expansions.includes('seafarers');
  const pirate = ships && settings.pirate;
  return {
    ...settings.tradeRates,
    points: settings.victoryPoints,
    limit: settings.handLimit,
    dice: settings.dice,
    ships: `${ships}`,
    knightly: `${expansions.includes('cities-and-knights')}`,
    mixed: `${settings.tradeAfterBuilding}`,
    playerTrades: `${settings.playerTrades}`,
    bandits: settings.robber ? (pirate ? 'both' : 'robber') : pirate ? 'pirate' : 'none',
    phase: betweenTurnsOf(settings, players),
    route: settings.longestRoute.minimum,
    army: settings.largestArmy.minimum,
  };
}

export function writeAid(book: Rulebook, figures: Figures, table: string, translate: Translate): PlayerAid {
  const { settings } = figures;
  const facts = factsOf(figures);
  const t = (key: string): string => translate(`aid.${key}`, facts);
  const own = ownRules(book, figures, translate);
  const step = (name: string): Passage => ({ lead: t(`${name}Lead`), text: t(name) });
  const knightly = facts.knightly === 'true';
  const hasCards = Object.values(settings.deck).some((count) => count > 0);
  const sections = [
    section('aid.costs', t('costs'), [tableAt(book, 'building'), paragraph(t('trade'))]),
    section('aid.turn', t('turn'), [
      steps([
        step('roll'),
        knightly && step('event'),
        step('collect'),
        step('act'),
        facts.phase !== 'none' && step('between'),
      ]),
      bullets([hasCards && t('cards'), facts.ships === 'true' && t('ships'), knightly && t('improve')]),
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
