/** What a table may change about a scenario, as a worded form. */
import { optionTargetsOf, rangeOf } from '../../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { NUMBERS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import type { Option, Overlay } from '../../../scenario-schema/format/overlay.ts';
import { SETTING_FIELDS } from '../../../scenario-schema/format/setting-fields.ts';
import type { Translate } from '../../picture/terms.ts';
import type { Figures } from '../../setup/figures.ts';
import type { Wording } from '../wording.ts';

export interface OptionField {
  /** As `Setup.options` names it. */
  readonly key: string;
  readonly type: Option['type'];
  readonly label: string;
  readonly help: string;
  readonly value: OptionValue;
  /** The table set it, not the file. */
  readonly changed: boolean;
  readonly min: number;
  readonly max: number;
  /** The values to pick from, or the faces of a mix. */
  readonly choices: readonly { readonly value: string | number; readonly label: string }[];
}

export interface OptionGroup {
  readonly title: string;
  readonly fields: readonly OptionField[];
}

function areasOn({ layout }: Figures): string[] {
  const tags = Object.values(layout.hexes).flatMap((hex) => hex.tags ?? []);
  return [...Object.keys(layout.regions ?? {}), ...tags];
}

function choicesOf(option: Option, value: OptionValue, figures: Figures, w: Wording): OptionField['choices'] {
  const labeled = <T extends string | number>(
    values: readonly T[],
    label: (each: T) => string,
  ): OptionField['choices'] => values.map((each) => ({ value: each, label: label(each) }));
  switch (option.type) {
    case 'choice':
      return labeled(Object.keys(option.choices ?? {}), (id) => w.titleOr(option.choices?.[id], id));
    case 'resource':
      return labeled(RESOURCES, w.terms.resource);
    case 'area':
    case 'areas':
      return labeled([...new Set([...areasOn(figures), ...([value].flat() as string[])])], (id) => w.area(id));
    case 'numbers':
      return labeled(NUMBERS, String);
    case 'mix':
      return labeled(Object.keys(value), (face) => w.face(option.token ?? '', face));
    default:
      return [];
  }
}

/** A mix may state only some faces; its field shows them all. */
function valueAtTable(key: string, { type, token }: Option, { options, faces }: Figures): OptionValue {
  if (type !== 'mix') return options[key];
  return Object.fromEntries(faces.filter(({ kind }) => kind === token).map(({ id, count }) => [id, count]));
}

function groupOf(overlay: Overlay, figures: Figures, w: Wording): OptionGroup {
  const fields = optionTargetsOf(overlay).map(({ key, name, option }): OptionField => {
    const value = valueAtTable(key, option, figures);
    return {
      key,
      type: option.type,
      label: w.titleOr(option.title, name),
      help: w.filled(option.help, overlay),
      value,
      changed: figures.setup.options?.[key] !== undefined,
      ...rangeOf(option),
      choices: choicesOf(option, value, figures, w),
    };
  });
  return { title: w.titleOr(overlay.title, overlay.id), fields };
}

/** The target, which is the house rule of most tables, and then the options of each overlay. */
export function optionGroups(figures: Figures, w: Wording, t: Translate): OptionGroup[] {
  const key = 'victoryPoints';
  const target: OptionField = {
    key,
    type: 'number',
    label: t('target'),
    help: '',
    value: figures.settings[key],
    changed: figures.setup.options?.[key] !== undefined,
    ...rangeOf({ ...SETTING_FIELDS.find((field) => field.key === key), type: 'number', choices: undefined }),
    choices: [],
  };
  const groups = (figures.scenario.overlays ?? []).map((overlay) => groupOf(overlay, figures, w));
  return [{ title: t('game'), fields: [target] }, ...groups.filter(({ fields }) => fields.length > 0)];
}
