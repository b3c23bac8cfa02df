/** Which boxes a table takes, and what they lack. */
import { STANDARD_TERRAINS } from '../../../scenario-schema/format/terrains.ts';
import { STANDARD_BOXES } from '../../analysis/boxes/box.ts';
import { coverageOf } from '../../analysis/boxes/coverage.ts';
import { type Need, needsOf } from '../../analysis/boxes/needs.ts';
import { seaRingOf } from '../../analysis/boxes/sea-ring.ts';
import { type Maybe, paragraph, present, tally } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block } from '../document.ts';
import { cellOfPart } from '../part-cell.ts';

const BOXES_OF_EXPANSIONS = { seafarers: 'seafarers', 'cities-and-knights': 'knights' } as const;

export function boxes({ t, w, figures, voice }: BookContext): Maybe<Block>[] {
  const { players, expansions } = figures;
  const { catalog = { boxes: [], standIns: {} }, titles = {} } = voice.moreBoxes ?? {};
  const games: string[] = ['base', ...expansions.map((expansion) => BOXES_OF_EXPANSIONS[expansion])];
  const taken = STANDARD_BOXES.filter(
    ({ id, seats }) => games.includes(id.replace('Large', '')) && seats[0] <= players,
  );
  const all = [...taken, ...catalog.boxes];
  const ids = taken.map(({ id }) => id);
  const { lines, toAdd } = coverageOf(needsOf(figures, { ...catalog, boxes: all }), players, all, ids);
  const lacking = lines.flatMap(({ need: { group, id }, missing }) =>
    missing > 0
      ? {
          ...(group === 'thing' ? { text: t('parts.dice', { dice: id }) } : cellOfPart(group, id, w.terms)),
          count: missing,
        }
      : [],
  );
  const ring = seaRingOf(figures.layout).length;
  const isOwn = ({ group, id }: Need): boolean =>
    group === 'token' || (group === 'terrain' && !STANDARD_TERRAINS.some((terrain) => terrain.id === id));
  const text = present([
    t('parts.boxes', {
      boxes: w.list([t('parts.baseBox'), ...expansions.map(w.terms.expansion)]),
      count: games.length,
      large: taken.length > games.length,
    }),
    toAdd.length > 0 && t('parts.moreBoxes', { boxes: w.list(toAdd.map((id) => titles[id])) }),
    lines.some(({ toMake }) => toMake > 0) && t('parts.toMake', { more: toAdd.length > 0 }),
    lines.some(({ need, toMake }) => toMake > 0 && isOwn(need)) && t('parts.cutOuts'),
    ring > 0 && t('parts.seaRing', { count: ring }),
  ]).join(' ');
  return [paragraph({ anchor: 'boxes', lead: t('parts.boxesLead'), text }), tally(t('parts.lacking'), lacking)];
}
