/** What changed in one overlay: its options, its tables and its rules. */
import type { TSchema } from '@sinclair/typebox';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { RESOURCES, type Resource } from '../../../scenario-schema/format/names.ts';
import { Overlay, type TokenTable } from '../../../scenario-schema/format/overlay.ts';
import { type Ruling, Rulings } from '../../../scenario-schema/format/ruling.ts';
import { titleFromId } from '../../picture/terms.ts';
import { byId, isReordered, type OverlayChange } from './compare-scenarios.ts';
import { type Difference, differences } from './differences.ts';
import type { ToldChange } from './report-types.ts';
import { type FieldWords, tellFields } from './tell-fields.ts';
import { tellEffects, tellRule } from './tell-rules.ts';
import { tellOption } from './tell-settings.ts';
import { both, type Pair, type Teller } from './teller.ts';
import type { Version } from './version.ts';

const TABLES = ['options', 'terrains', 'piles', 'counters', 'tokens'] as const;
/** Told by other means, or ignored by a scenario. */
const APART = [...TABLES, 'rules', 'rulings', 'settings', 'hints', 'demo', 'examples', '$schema'];

interface Sides {
  readonly teller: Teller;
  readonly versions: Pair<Version>;
  readonly fill: (text: string, side: 0 | 1) => string;
}

function entrySchemaOf(table: (typeof TABLES)[number]): TSchema {
  return Overlay.properties[table].additionalProperties;
}

function tellFaces(owner: string, kind: string, tables: Pair<TokenTable>, sides: Sides): ToldChange[] {
  const { teller, versions, fill } = sides;
  const schema = entrySchemaOf('tokens').properties.faces.additionalProperties;
  return differences(tables[0].faces, tables[1].faces).flatMap(({ key, before, after }) => {
    const label = teller.within(owner, teller.quoted(versions[after ? 1 : 0].w.face(kind, key)));
    const word: FieldWords['word'] = (field, value, side) =>
      field === 'count' || field === 'value'
        ? versions[side].figure(
            value,
            ({ faces }) => faces.find((face) => face.kind === kind && face.id === key)?.[field],
          )
        : undefined;
    if (!before || !after) {
      const counts = both([before, after], (face, side) => word('count', face?.count ?? 0, side));
      return [
        teller.told(after ? 'added' : 'removed', { label }),
        ...teller.value(teller.within(label, teller.say('Count')), counts),
      ];
    }
    return [
      ...tellFields(teller, label, schema, [before, after], { apart: ['do'], word, fill }),
      ...tellEffects(teller, label, [before.do, after.do], fill),
    ];
  });
}

function tellChoices(owner: string, choices: Pair<Record<string, Text> | undefined>, { teller }: Sides): ToldChange[] {
  return differences(...choices).flatMap(({ key, how, before, after }) => {
    const label = teller.within(owner, teller.quoted(titleFromId(key)));
    return how === 'changed' ? teller.text(label, [before, after]) : [teller.told(how, { label })];
  });
}

function tellTable(table: (typeof TABLES)[number], overlays: Pair<Overlay>, sides: Sides): ToldChange[] {
  const { teller, versions, fill } = sides;
  type Entry = { readonly title?: Text; readonly choices?: Record<string, Text> };
  const word: FieldWords['word'] = (field, value, side) =>
    field === 'produces' && RESOURCES.includes(value as Resource)
      ? versions[side].terms.resource(value as Resource)
      : undefined;
  return differences<Entry>(overlays[0][table], overlays[1][table]).flatMap(({ key, how, before, after }) => {
    const label = teller.t(`a.${table}`, { title: versions[1].w.titleOr((after ?? before)?.title, key) });
    if (!before || !after) return [teller.told(how, { label })];
    const apart = ['faces', 'default', 'choices'];
    return [
      ...tellFields(teller, label, entrySchemaOf(table), [before, after], { apart, word, fill }),
      ...tellChoices(label, [before.choices, after.choices], sides),
      ...(table === 'tokens' ? tellFaces(label, key, [before, after] as unknown as Pair<TokenTable>, sides) : []),
    ];
  });
}

/** A ruling decides what people do where the rules are silent, but the engine never reads it. */
export function tellRulings(
  lists: Pair<readonly Ruling[] | undefined>,
  { teller, versions, fill }: Sides,
): ToldChange[] {
  const changes = differences(byId(lists[0]), byId(lists[1])).flatMap(
    ({ key, how, before, after }: Difference<Ruling>) => {
      const label = teller.t('a.ruling', { title: versions[1].w.titleOr((after ?? before)?.title, key) });
      if (before && after) return tellFields(teller, label, Rulings.items, [before, after], { fill });
      return [{ ...teller.text(label, [before?.text, after?.text], fill)[0], ...teller.told(how, { label }) }];
    },
  );
  return changes.map((change) => ({ ...change, affects: 'wording' }));
}

/** An option has the scenario's value, or its default, so it can change while its overlay does not. */
export function tellOptionValues(teller: Teller, versions: Pair<Version>, overlayId: string): ToldChange[] {
  const [before, after] = versions;
  return [...after.targets.values()].flatMap(({ key, overlay }) => {
    if (overlay?.id !== overlayId || !before.targets.has(key)) return [];
    return tellOption(teller, versions, key, [before.options[key], after.options[key]], ({ options }) => options[key]);
  });
}

export function tellOverlay(teller: Teller, versions: Pair<Version>, change: OverlayChange): ToldChange[] {
  const { key, how, before, after } = change;
  const fill: Sides['fill'] = (text, side) => {
    const overlay = side === 0 ? before : after;
    return overlay && versions[side].isSound ? versions[side].w.filled(text, overlay) : text;
  };
  const titleOf = (id: string, side: 0 | 1): string => versions[side].w.rule(`${key}/${id}`);
  const rules = change.rules.flatMap((rule) => tellRule(teller, rule, { titleOf, fill }));
  if (!before || !after) return [teller.told(`overlay.${how}`), ...rules];
  const sides = { teller, versions, fill };
  return [
    ...tellFields(teller, '', Overlay, [before, after], { apart: APART, fill }),
    ...TABLES.flatMap((table) => tellTable(table, [before, after], sides)),
    ...rules,
    ...(isReordered(before.rules, after.rules) ? [teller.told('rulesReordered')] : []),
    ...tellRulings([before.rulings, after.rulings], sides),
    ...differences({ hints: before.hints }, { hints: after.hints }).map(() => teller.told('hints', {}, 'wording')),
  ];
}
