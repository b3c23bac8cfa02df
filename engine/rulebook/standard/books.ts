/** What each box adds to the base game. */
import { figuresOf, type Setup } from '../../setup/figures.ts';
import type { Handbook } from '../document.ts';
import { allSections, writeRulebook } from '../rulebook.ts';
import type { Voice } from '../wording.ts';
import type { StandardBookId } from './ids.ts';
import { STANDARD_SCENARIO } from './scenario.ts';

const CONTENTS: Record<StandardBookId, readonly [Setup, readonly string[]]> = {
  'five-six-players': [{ players: 6 }, ['between-turns']],
  seafarers: [{ players: 4, with: ['seafarers'] }, ['ships', 'pirate', 'gold', 'face-down']],
  'cities-and-knights': [
    { players: 4, with: ['cities-and-knights'] },
    ['improvements', 'knights', 'barbarians', 'progress-cards'],
  ],
};

/** It has one edition. The voice is that of `STANDARD_SCENARIO`. */
export function writeStandardBook(id: StandardBookId, voice: Voice): Handbook {
  const [setup, anchors] = CONTENTS[id];
  const figures = figuresOf(STANDARD_SCENARIO, setup);
  const { sections, tradeRates } = writeRulebook(figures, voice);
  const book = {
    title: voice.translate(`books.${id}.title`, {}),
    summary: voice.translate(`books.${id}.summary`, {}),
    tradeRates,
    sections: allSections(sections).filter(({ anchor }) => anchors.includes(anchor)),
  };
  return { editions: [{ players: figures.players, with: [], book }], examples: [] };
}
