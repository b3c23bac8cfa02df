import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { AWARDS, CARDS, EXPANSIONS, HARBORS, ICONS, PURCHASES, RESOURCES } from '../../scenario-schema/format/names.ts';
import { STANDARD_TERRAINS } from '../../scenario-schema/format/terrains.ts';
import { labelHexes } from '../../scenario-schema/geometry/labels.ts';
import messages from './messages/en.json' with { type: 'json' };
import { type Translate, termsOf } from './terms.ts';
import { scenarioWith } from './testing/scenarios.ts';

const translate: Translate = (key, values) => {
  const message = key.split('.').reduce((table, name) => table[name], messages);
  return String(new IntlMessageFormat(message, 'en').format(values));
};
const terms = termsOf(translate, 'en');

describe('terms', () => {
  it('has a word of its own for every standard name', () => {
    const words = [
      ...RESOURCES.map(terms.resource),
      ...STANDARD_TERRAINS.map(({ id }) => terms.terrain(id)),
      ...PURCHASES.map(terms.piece),
      ...CARDS.map(terms.card),
      ...AWARDS.map(terms.award),
      ...HARBORS.map(terms.harbor),
      ...EXPANSIONS.map(terms.expansion),
      ...ICONS.map(terms.icon),
      ...[0, 1, 2, 3, 4, 5, 6, 7].map(terms.seat),
    ];
    expect(new Set(words).size).toBe(words.length);
  });

  it('words hands and counts', () => {
    expect(terms.hand({ ore: 1, wool: 2, brick: 0 })).toBe('2 wool and 1 ore');
    expect(terms.hand({})).toBe('nothing');
    expect([terms.pieces('city', 1), terms.pieces('city', 2)]).toEqual(['1 city', '2 cities']);
    expect([[4, 3], [2], [2, 4]].map(terms.players)).toEqual(['3–4 players', '2 players', '2 or 4 players']);
  });

  it('words places by their labels', () => {
    const labels = labelHexes(['0,0', '1,0']);
    expect(['1,0', '1,0,N', '0,0,W', '9,9'].map((place) => terms.place(place, labels))).toEqual([
      'A2',
      'the north corner of A2',
      'the west side of A1',
      'a place off the board',
    ]);
  });

  it("uses a scenario's own titles in the reader's language, else makes words of the id", () => {
    const scenario = scenarioWith({ regions: { home: { title: { en: 'Home', es: 'Hogar' } }, outerIsles: {} } });
    expect(['home', 'outerIsles'].map(termsOf(translate, 'es', scenario).region)).toEqual(['Hogar', 'Outer isles']);
  });
});
