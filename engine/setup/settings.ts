import { isPriceField, SETTING_FIELDS, settingAt } from '../../scenario-schema/format/setting-fields.ts';
import { FoundingRound, type ResolvedSettings } from '../../scenario-schema/format/settings.ts';
import type { CheckedScenario, CheckedSetting, Constant } from '../../scenario-schema/language/checked.ts';
import type { Finding } from '../../scenario-schema/problems/finding.ts';

/** The only objects in a setting's value are founding rounds. Their keys may come in any order. */
const ROUND_KEYS = Object.keys(FoundingRound.properties);

type Tree = Record<string, unknown>;

function branchOf(tree: Tree, key: string): Tree {
  tree[key] ??= {};
  return tree[key] as Tree;
}

/**
 * A value chosen for the table stands over the scenario's, that over the overlays', and those over the default.
 * The order of overlays settles nothing: two that disagree are reported.
 */
export function resolveSettings(
  defaults: ResolvedSettings,
  program: CheckedScenario,
  chosen: ReadonlyMap<string, unknown>,
  evaluate: (constant: Constant) => number | boolean,
  findings: Finding[],
): ResolvedSettings {
  const worked = ({ value }: CheckedSetting): unknown =>
    'constant' in value ? evaluate(value.constant) : value.literal;
  const values = new Map([
    ...program.settings.map((setting): [string, unknown] => [setting.key, worked(setting)]),
    ...chosen,
  ]);
  const fromOverlays = new Map<string, { overlay: string; value: unknown }>();
  for (const { source, settings } of program.overlays) {
    for (const setting of settings.filter(({ key }) => !values.has(key))) {
      const value = worked(setting);
      const first = fromOverlays.get(setting.key) ?? { overlay: source.id, value };
      fromOverlays.set(setting.key, first);
      const [firstValue, secondValue] = [first.value, value].map((each) => JSON.stringify(each, ROUND_KEYS));
      if (firstValue === secondValue) continue;
      const clash = { setting: setting.key, first: first.overlay, firstValue, second: source.id, secondValue };
      findings.push({ code: 'settingConflict', path: setting.path, values: clash });
    }
  }

  const resolved: Tree = {};
  for (const field of SETTING_FIELDS) {
    const value = values.get(field.key) ?? fromOverlays.get(field.key)?.value ?? settingAt(defaults, field);
    const branch = field.keys.slice(0, -1).reduce(branchOf, resolved);
    // A price lists only what is paid.
    if (!isPriceField(field) || value !== 0) branch[field.keys[field.keys.length - 1]] = value;
  }
  return resolved as unknown as ResolvedSettings;
}
