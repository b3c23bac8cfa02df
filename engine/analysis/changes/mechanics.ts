/** The parts of a scenario that decide how it plays, without its words and looks. */
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Overlay, TokenTable } from '../../../scenario-schema/format/overlay.ts';
import type { Effect, Rule } from '../../../scenario-schema/format/rule.ts';
import { EFFECT_NAMES, EFFECTS, type EffectWord } from '../../../scenario-schema/language/effects.ts';
import { isObject } from '../../../scenario-schema/read/json-value.ts';

export function mapValues<Value>(
  table: Readonly<Record<string, Value>> | undefined,
  convert: (value: Value, key: string) => unknown,
): Record<string, unknown> {
  return Object.fromEntries(Object.entries(table ?? {}).map(([key, value]) => [key, convert(value, key)]));
}

export function effectWordOf(effect: Effect): EffectWord | undefined {
  const name = EFFECT_NAMES.find((each) => Object.hasOwn(effect, each));
  return name && EFFECTS[name];
}

function effectMechanics(effects: readonly Effect[] = []): unknown[] {
  return effects.map((effect) =>
    mapValues(effect, (value, field) => {
      const form = effectWordOf(effect)?.params[field]?.form;
      if (form === 'text') return undefined;
      if (form === 'effects') return effectMechanics(value as Effect[]);
      return form === 'candidates' && isObject(value) ? Object.keys(value) : value;
    }),
  );
}

export function ruleMechanics({ id, title, text, ...rule }: Rule): Record<string, unknown> {
  return { ...rule, ...('action' in rule && { action: true }), ...('do' in rule && { do: effectMechanics(rule.do) }) };
}

function tokenMechanics({ faceDown, pile, faces }: TokenTable): object {
  return {
    faceDown,
    pile,
    faces: mapValues(faces, (face) => [face.count, face.value, effectMechanics(face.do)]),
  };
}

export function terrainMechanics({ terrains }: Overlay): object {
  return mapValues(terrains, ({ title, color, icon, ...traits }) => traits);
}

export function overlayMechanics(overlay: Overlay): object {
  return {
    id: overlay.id,
    settings: overlay.settings,
    options: mapValues(overlay.options, ({ title, help, choices = {}, ...rest }) => [rest, Object.keys(choices)]),
    terrains: terrainMechanics(overlay),
    piles: mapValues(overlay.piles, () => true),
    tokens: mapValues(overlay.tokens, tokenMechanics),
    counters: mapValues(overlay.counters, ({ title, ...counter }) => counter),
    rules: (overlay.rules ?? []).map(ruleMechanics),
  };
}

export function layoutMechanics({ players, provenance, regions, ...layout }: Layout): object {
  return { ...layout, regions: mapValues(regions, ({ title, ...region }) => region) };
}
