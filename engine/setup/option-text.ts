/** Puts the live value of each `{option}` into an overlay's text. */
import type { OptionValues, Text } from '../../scenario-schema/format/basics.ts';
import type { Resource } from '../../scenario-schema/format/names.ts';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import { areaTitleOf } from '../../scenario-schema/format/scenario.ts';
import { fillText, textIn } from '../../scenario-schema/format/text.ts';
import type { Figures } from './figures.ts';

/** How to word each kind of value. */
export interface OptionWords {
  flag(on: boolean): string;
  list(items: readonly string[]): string;
  /** One face of a mix. */
  share(face: string, count: number): string;
  resource(resource: Resource): string;
  area(id: string): string;
  label(title: Text | undefined, id: string): string;
}

/** `values` are keyed `overlay.name`. */
export function wordOption(
  name: string,
  overlay: Overlay,
  values: OptionValues,
  words: OptionWords,
): string | undefined {
  if (!overlay.options || !Object.hasOwn(overlay.options, name)) return undefined;
  const { type, choices } = overlay.options[name];
  const wordItem = (item: string | number): string => {
    if (typeof item === 'number' || type === 'number' || type === 'boolean') return `${item}`;
    if (type === 'choice') return words.label(choices?.[item], item);
    return type === 'resource' ? words.resource(item as Resource) : words.area(item);
  };
  const value = values[`${overlay.id}.${name}`];
  if (typeof value === 'boolean') return words.flag(value);
  if (typeof value !== 'object') return wordItem(value);
  return words.list(
    Array.isArray(value) ? value.map(wordItem) : Object.entries(value).map(([face, count]) => words.share(face, count)),
  );
}

export function fillOptions(text: string, overlay: Overlay, values: OptionValues, words: OptionWords): string {
  return fillText(text, (name) => wordOption(name, overlay, values, words));
}

/** A game has no message catalog, so it has only the scenario's own words. */
function plainWords({ scenario, layout }: Figures, language: string): OptionWords {
  const label = (title: Text | undefined, id: string): string => textIn(title, language) || id;
  return {
    flag: String,
    list: (items) => items.join(', '),
    share: (_face, count) => `${count}`,
    resource: String,
    area: (id) => label(areaTitleOf(scenario, layout, id), id),
    label,
  };
}

export function fillEachLanguage(text: Text, overlayId: string, figures: Figures): Text {
  const overlay = figures.scenario.overlays?.find(({ id }) => id === overlayId);
  if (!overlay) return text;
  const fill = (version: string, language: string): string =>
    fillOptions(version, overlay, figures.options, plainWords(figures, language));
  if (typeof text === 'string') return fill(text, 'en');
  return Object.fromEntries(Object.entries(text).map(([language, version]) => [language, fill(version, language)]));
}
