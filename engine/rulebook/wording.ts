/** What people call the things of one scenario at one table. */
import type { OptionValue, Text } from '../../scenario-schema/format/basics.ts';
import { isFaceDown } from '../../scenario-schema/format/layout.ts';
import type { Overlay, TokenTable } from '../../scenario-schema/format/overlay.ts';
import type { Rule } from '../../scenario-schema/format/rule.ts';
import { areaTitleOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { labelHexes } from '../../scenario-schema/geometry/labels.ts';
import { hexesAt } from '../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../scenario-schema/geometry/places.ts';
import type { BoxCatalog } from '../analysis/boxes/box.ts';
import type reasons from '../core/messages/en.json';
import { type Terms, titleFromId } from '../picture/terms.ts';
import { fillOptions, type OptionWords, wordOption } from '../setup/option-text.ts';
import type messages from './messages/en.json';
import type narration from './narration/messages/en.json';

type KeysOf<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${KeysOf<T[K]>}` }[keyof T & string];
export type MessageKey = KeysOf<typeof messages & typeof narration & { reasons: typeof reasons }>;
export type MessageValues = Readonly<Record<string, string | number | boolean>>;

/** Booleans reach a message as `true` and `false`, for its `select`. */
export function plainValues(values: MessageValues): Record<string, string | number> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, typeof value === 'boolean' ? `${value}` : value]),
  );
}

/** A language to write in. `translate` formats the ICU messages of this folder's catalog. */
export interface Voice {
  readonly language: string;
  readonly terms: Terms;
  /** Boxes besides the standard ones, with their titles by id. */
  readonly moreBoxes?: { readonly catalog: BoxCatalog; readonly titles: Readonly<Record<string, string>> };
  readonly translate: (key: MessageKey, values: Record<string, string | number>) => string;
}

/** The part of a table's figures that names depend on. It is plain data, so a worker can send it. */
export interface TableFacts {
  readonly layoutIndex: number;
  readonly options: Readonly<Record<string, OptionValue>>;
}

export interface OwnRule {
  /** `overlay/rule`. */
  readonly key: string;
  readonly overlay: Overlay;
  readonly rule: Rule;
}

/** A title has no plural. Unless it has one of these English or Spanish nouns, a message adds a noun to count. */
const TOKEN_NOUN = /\b(?:token|chit|tile|card|marker)$|^(?:ficha|loseta|carta)\b/i;

export class Wording {
  readonly terms: Terms;
  readonly labels: ReadonlyMap<string, string>;
  readonly rules: ReadonlyMap<string, OwnRule>;
  private readonly landLabels: ReadonlyMap<string, string>;
  private readonly overlays: readonly Overlay[];

  constructor(
    private readonly voice: Voice,
    private readonly scenario: Scenario,
    private readonly facts: TableFacts,
  ) {
    this.terms = voice.terms;
    this.overlays = scenario.overlays ?? [];
    const layout = scenario.layouts[facts.layoutIndex];
    this.labels = labelHexes(Object.keys(layout.hexes));
    const land = Object.entries(layout.hexes).filter(([, hex]) => hex.terrain !== 'sea' || isFaceDown(layout, hex));
    const landNames = new Set(land.map(([name]) => canonicalPlace(name)));
    this.landLabels = new Map([...this.labels].filter(([name]) => landNames.has(name)));
    const rules = this.overlays.flatMap((overlay) =>
      (overlay.rules ?? []).map((rule) => ({ key: `${overlay.id}/${rule.id}`, overlay, rule })),
    );
    this.rules = new Map(rules.map((own) => [own.key, own]));
  }

  readonly t = (key: MessageKey, values: MessageValues = {}): string => this.voice.translate(key, plainValues(values));

  text(text: Text | undefined): string {
    return textIn(text, this.voice.language);
  }

  titleOr(title: Text | undefined, id: string): string {
    return this.text(title).trim() || titleFromId(id);
  }

  list(items: readonly string[], type: 'conjunction' | 'disjunction' | 'unit' = 'conjunction'): string {
    return new Intl.ListFormat(this.voice.language, { type }).format(items);
  }

  /** A place on the coast is named after its land. */
  place(name: string): string {
    const ashore = hexesAt(name).some((hex) => this.landLabels.has(hex));
    return this.terms.place(canonicalPlace(name), ashore ? this.landLabels : this.labels);
  }

  /** A region's title, or a tag. */
  area(id: string): string {
    return this.titleOr(areaTitleOf(this.scenario, this.scenario.layouts[this.facts.layoutIndex], id), id);
  }

  /** The `overlay/rule` of a rule that may be named by its id alone. */
  ruleKey(name: string): string | undefined {
    return this.rules.has(name) ? name : [...this.rules.values()].find(({ rule }) => rule.id === name)?.key;
  }

  /** A rule's title, else its action's label. */
  rule(key: string): string {
    const rule = this.rules.get(key)?.rule;
    if (!rule) return this.t('unnamedRule');
    return this.titleOr(rule.title ?? ('action' in rule ? rule.action : undefined), rule.id);
  }

  /** A rule's own text, or another that it says. */
  ruleText(key: string, said?: Text): string {
    const own = this.rules.get(key);
    return own ? this.filled(said ?? own.rule.text, own.overlay) : this.text(said);
  }

  /** One token, as it stands after "the". */
  token(kind: string): string {
    const token = this.terms.inSentence(this.terms.token(kind));
    return this.t('log.token', { token, named: TOKEN_NOUN.test(token) });
  }

  /** "2 Catan chits", "2 gem tokens". */
  tokens(kind: string, count: number): string {
    const title = this.terms.inSentence(this.terms.token(kind));
    const token = count === 1 ? title : title.replace(TOKEN_NOUN, '$&s');
    return this.t('log.tokens', { count, token, named: TOKEN_NOUN.test(title) });
  }

  tokenTable(kind: string): TokenTable | undefined {
    return this.declaring('tokens', kind)?.tokens?.[kind];
  }

  face(kind: string, face: string): string {
    const overlay = this.declaring('tokens', kind);
    return (overlay && this.filled(overlay.tokens?.[kind].faces[face]?.text, overlay)) || titleFromId(face);
  }

  pile(id: string): string {
    const pile = this.declaring('piles', id)?.piles?.[id];
    return pile ? this.t('log.pile', { title: this.titleOr(pile.title, id) }) : this.t('supply');
  }

  counter(id: string): string {
    return this.titleOr(this.declaring('counters', id)?.counters?.[id].title, id);
  }

  /** An overlay's text, with the live value of each `{option}`. */
  filled(text: Text | undefined, overlay: Overlay): string {
    return fillOptions(this.text(text), overlay, this.facts.options, this.optionWords);
  }

  optionValue(overlay: Overlay, name: string): string | undefined {
    return wordOption(name, overlay, this.facts.options, this.optionWords);
  }

  readonly optionWords: OptionWords = {
    flag: (on) => this.t(on ? 'on' : 'off'),
    list: (items) => (items.length > 0 ? this.list(items) : this.t('none')),
    share: (face, count) => this.t('counted', { name: titleFromId(face), count }),
    resource: (resource) => this.terms.resource(resource),
    area: (id) => this.area(id),
    label: (title, id) => this.titleOr(title, id),
  };

  private declaring(table: 'tokens' | 'piles' | 'counters', id: string): Overlay | undefined {
    return this.overlays.find((overlay) => Object.hasOwn(overlay[table] ?? {}, id));
  }
}
