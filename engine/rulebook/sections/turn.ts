/** The course of a turn, and what a 7 does to it. */
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { TerrainTraits } from '../../../scenario-schema/format/terrains.ts';
import { bullets, type Maybe, paragraph, section, steps, table } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Cell, Passage, Section } from '../document.ts';

function isActionIn(phase: 'roll' | 'main'): (rule: Rule) => boolean {
  return (rule) => 'action' in rule && ['any', phase].includes(rule.phase ?? 'main');
}

function yieldOf({ produces }: TerrainTraits, { t, w }: BookContext): Cell {
  if (produces === 'any' || produces === 'nothing') return { text: t(produces === 'any' ? 'turn.any' : 'nothing') };
  return { text: w.terms.resource(produces), figure: { hand: { [produces]: 1 } } };
}

function betweenTurns(book: BookContext): Maybe<Section> {
  const { t, ships, rules, figures, betweenTurns: phase } = book;
  if (phase === 'none') return false;
  const values = {
    ships,
    actions: rules.some(({ rule }) => 'action' in rule),
    places: Math.min(3, figures.players - 1),
  };
  const sentences = (['Text', 'Limits', 'Win'] as const).map((part) => t(`betweenTurns.${phase}${part}`, values));
  return section('between-turns', t(`betweenTurns.${phase}`), [bullets(sentences)]);
}

export function turn(book: BookContext): Maybe<Section> {
  const { t, w, settings } = book;
  const values = { dice: settings.dice, robber: settings.robber, mixed: settings.tradeAfterBuilding };
  const step = (name: 'roll' | 'event' | 'collect' | 'act' | 'pass' | 'shortage'): Passage => ({
    lead: t(`turn.${name}Lead`),
    text: t(`turn.${name}`, values),
  });
  return section(
    'turn',
    t('turn.title'),
    [
      steps([
        book.standard(step('roll'), { when: ['turnStarted', 'rolled'], also: isActionIn('roll') }),
        book.knightly && step('event'),
        book.standard(step('collect'), { adjust: ['production'], when: ['producing', 'produced'] }),
        book.standard(step('act'), { also: isActionIn('main') }),
        book.standard(step('pass'), { when: ['turnEnded'] }),
      ]),
      table(
        [t('turn.terrain'), t('turn.pays')],
        book.terrains.map((terrain) => [
          { text: w.terms.terrain(terrain.id), figure: { terrain: terrain.id } },
          yieldOf(terrain, book),
        ]),
      ),
      paragraph(step('shortage')),
    ],
    [betweenTurns(book)],
  );
}

export function seven(book: BookContext): Maybe<Section> {
  const { t, settings, bandits, faceDown } = book;
  const discard = { lead: t('seven.discardLead'), text: t('seven.discard', { limit: settings.handLimit }) };
  const rob = { lead: t('seven.robLead'), text: t(bandits === 'none' ? 'seven.nobodyRobs' : 'seven.rob', { bandits }) };
  const robber = bullets([
    book.standard({ text: t('robber.move', { faceDown }) }, { forbid: ['moveRobber'] }),
    book.standard({ text: t('robber.steal') }, { forbid: ['steal'], when: ['robberMoved'] }),
  ]);
  const pirate = bullets([
    book.standard({ text: t('pirate.move', { faceDown }) }, { forbid: ['movePirate'] }),
    t('pirate.frame', { allowed: settings.pirateOnFrame }),
    book.standard({ text: t('pirate.steal') }, { forbid: ['steal'], when: ['pirateMoved'] }),
    t('pirate.blocks'),
  ]);
  return section(
    'seven',
    t('seven.title'),
    [
      paragraph(t('seven.intro')),
      steps([
        book.standard(discard, { replace: 'discardsOnSeven', adjust: ['handLimit'] }),
        book.standard(rob, { replace: 'robberOnSeven' }),
      ]),
    ],
    [
      settings.robber && section('robber', t('robber.title'), [robber]),
      book.pirate && section('pirate', t('pirate.title'), [pirate]),
    ],
  );
}
