import { createTranslator } from 'next-intl';
import { expect, it } from 'vitest';
import { compareScenarios } from '../../../engine/analysis/changes/compare-scenarios.ts';
import { termsOf } from '../../../engine/picture/terms.ts';
import { CATALOGS } from '../../_i18n/catalogs.ts';
import { summarize } from './summarize.ts';
import { textDifference } from './text-difference.ts';

it('tells changes in sentences, with labels and titles', () => {
  const words = (namespace) => createTranslator({ locale: 'en', messages: CATALOGS.en, namespace });
  const scenario = (title, victoryPoints, hexes, overlays) => ({
    title,
    settings: { victoryPoints },
    layouts: [{ players: [3], hexes }],
    overlays,
  });
  const sea = { terrain: 'sea' };
  const before = scenario('Isle', 10, { '0,0': sea, '1,0': sea, '0,1': sea }, []);
  const after = scenario('Isles', 12, { '0,0': {}, '1,0': {} }, [{ id: 'fog', title: 'Thick fog' }]);
  const telling = { before, after, t: words('drafts.compare'), terms: termsOf(words('terms'), 'en'), locale: 'en' };
  expect(summarize(compareScenarios(before, after), telling)).toEqual([
    'The title went from “Isle” to “Isles”.',
    'Hexes A1 and A2 changed.',
    'Hex B1 was removed.',
    'The points to win went from 10 to 12.',
    'The overlay “Thick fog” was added.',
  ]);
});

it('lists the lines that differ, whatever their endings', () => {
  expect(textDifference('a\r\nb\r\nc\r\nd\r\ne\r\n', 'a\nb\nc\nd\nE\n')).toEqual([
    { kind: 'skipped', count: 2 },
    { kind: 'same', line: 3, text: 'c' },
    { kind: 'same', line: 4, text: 'd' },
    { kind: 'removed', line: 5, text: 'e' },
    { kind: 'added', line: 5, text: 'E' },
  ]);
  expect(textDifference('a\n'.repeat(800), 'b\n'.repeat(800))).toBeUndefined();
});
