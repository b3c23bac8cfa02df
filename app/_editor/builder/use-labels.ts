/** What the builder calls things. A word that the catalog lacks keeps the label that the vocabulary gives it. */
import { useMessages, useTranslations } from 'next-intl';
import { titleFromId } from '../../../engine/picture/terms.ts';
import type { Wording } from '../../../engine/rulebook/wording.ts';
import type { Text } from '../../../scenario-schema/format/basics.ts';
import type { Overlay } from '../../../scenario-schema/format/overlay.ts';
import type { Effect } from '../../../scenario-schema/format/rule.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import type { Parameter } from '../../../scenario-schema/language/effects.ts';
import type { ValueType, Word } from '../../../scenario-schema/language/types.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { isObject, valueAt } from '../../../scenario-schema/read/json-value.ts';
import { useVocabulary } from '../../_i18n/vocabulary.tsx';
import { useEditing } from '../editing.ts';
import { useWording } from '../fields/use-figures.ts';
import { wordOfEffect } from './model/effects.ts';
import type { Offer } from './model/offers.ts';

export interface Labels {
  /** `key` is such as `effect.give`, `when.built` or `seat.points`. */
  word(key: string, word: Word): Word;
  parameter(effect: string, field: string, parameter: Parameter): Word;
  name(type: ValueType, name: string): string;
  offer(offer: Offer): string;
}

/** The labels of the options that the overlay and the effects round a path offer. */
function choicesAround(scenario: Scenario, path: Path, overlay: Overlay | undefined): Record<string, Text> {
  const ofEffects = path.flatMap((step, depth) => {
    const effect = depth > 3 && typeof step === 'number' && valueAt(scenario, path.slice(0, depth + 1));
    if (!isObject(effect)) return [];
    const { name, word } = wordOfEffect(effect as Effect);
    return word.params[name].form === 'candidates' && isObject(effect[name]) ? [effect[name]] : [];
  });
  return Object.assign({}, ...Object.values(overlay?.options ?? {}).map(({ choices }) => choices), ...ofEffects);
}

function titlesOf(wording: Wording, scenario: Scenario): Partial<Record<ValueType, (name: never) => string>> {
  const { resource, terrain, piece, card, award, harbor, expansion, track, token } = wording.terms;
  const tables = (scenario.overlays ?? []).flatMap(({ tokens = {} }) => Object.entries(tokens));
  const place = (name: string): string => wording.place(name);
  return {
    ...{ resource, terrain, piece, purchase: piece, card, award, harbor, expansion, track, kind: token },
    ...{ hex: place, corner: place, edge: place },
    area: (name) => wording.area(name),
    pile: (name) => wording.pile(name),
    counter: (name) => wording.counter(name),
    face: (name) => wording.face(tables.find(([, { faces }]) => name in faces)?.[0] ?? '', name),
  };
}

export function useLabels(path: Path): Labels {
  const t = useTranslations('editor.builder');
  const { scenario } = useEditing();
  const wording = useWording();
  const say = useVocabulary();
  const overlay = valueAt(scenario, path.slice(0, 2)) as Overlay | undefined;
  const titles = titlesOf(wording, scenario);
  const messages = useMessages().editor.builder;
  // `t.has` would do, but it throws inside for each miss, and most of a menu's words are misses.
  const lookUp = (key: string): string | undefined => valueAt(messages, key.split('.')) as string | undefined;

  function word(key: string, { label, help }: Word): Word {
    return { label: lookUp(`words.${key}.label`) ?? say(label), help: lookUp(`words.${key}.help`) ?? say(help) };
  }

  function parameter(effect: string, field: string, about: Parameter): Word {
    const holds = 'types' in about ? about.types[0]?.replace('[]', '') : 'of' in about ? about.of : about.form;
    const general = lookUp(field === effect ? `types.${holds}` : `fields.${field}`);
    return word(`effect.${effect}.fields.${field}`, { label: general ?? titleFromId(field), help: about.help });
  }

  function name(type: ValueType, id: string): string {
    if (type === 'word') return wording.titleOr(choicesAround(scenario, path, overlay)[id], id);
    return lookUp(`names.${type}.${id}`) ?? titles[type]?.(id as never) ?? titleFromId(id);
  }

  function offer({ naming, group, gives }: Offer): string {
    if ('word' in naming) return word(naming.wordKey, naming.word).label;
    if ('sign' in naming) return t(`signs.${naming.sign}`);
    if ('name' in naming) return name(gives.type, naming.name);
    const { variable } = naming;
    if (group === 'options') return wording.titleOr(overlay?.options?.[variable]?.title, variable);
    return lookUp(`variables.${variable}`) ?? t('named', { name: variable });
  }

  return { word, parameter, name, offer };
}
