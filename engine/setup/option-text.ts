import type { OptionValue, Text } from '../../scenario-schema/format/basics.ts';
import type { Option } from '../../scenario-schema/format/overlay.ts';
import { fillText, textIn } from '../../scenario-schema/format/text.ts';
import type { Figures } from './figures.ts';

function wordValue(value: OptionValue, option: Option, figures: Figures, language: string): string {
  if (Array.isArray(value)) return value.map((item) => wordValue(item, option, figures, language)).join(', ');
  if (typeof value === 'object') return Object.values(value).join(', ');
  const label = option.choices?.[String(value)] ?? figures.layout.regions?.[String(value)]?.title;
  return label === undefined ? String(value) : textIn(label, language);
}

/** An overlay's text with its `{option}`s filled in, in each of its languages. */
export function fillOptions(text: Text, overlayId: string, figures: Figures): Text {
  const options = figures.scenario.overlays?.find(({ id }) => id === overlayId)?.options ?? {};
  const fill = (version: string, language: string): string =>
    fillText(version, (name) =>
      Object.hasOwn(options, name)
        ? wordValue(figures.options[`${overlayId}.${name}`], options[name], figures, language)
        : undefined,
    );
  if (typeof text === 'string') return fill(text, 'en');
  return Object.fromEntries(Object.entries(text).map(([language, version]) => [language, fill(version, language)]));
}
