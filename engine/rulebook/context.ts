/** What every section of a rule book is written from. */

import { betweenTurnsOf } from '../../scenario-schema/format/default-settings.ts';
import { type HexSpec, isFaceDown } from '../../scenario-schema/format/layout.ts';
import type { Rule } from '../../scenario-schema/format/rule.ts';
import type { BetweenTurns } from '../../scenario-schema/format/settings.ts';
import { type TerrainTraits, terrainsOf } from '../../scenario-schema/format/terrains.ts';
import { canonicalPlace, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { EventName, ForbiddableName, QuantityName, StepName } from '../../scenario-schema/language/triggers.ts';
import type { Figures } from '../setup/figures.ts';
import { present } from './blocks.ts';
import type { Passage, Reference } from './document.ts';
import { canApplyTo, type Occasion } from './rule-reach.ts';
import { type OwnRule, type Voice, Wording } from './wording.ts';

export interface BoardHex extends HexSpec {
  readonly name: string;
  readonly faceDown: boolean;
}

/** The ways in which an overlay's rule can bear on one standard rule. */
export interface Hooks {
  readonly replace?: StepName;
  readonly adjust?: readonly QuantityName[];
  readonly forbid?: readonly ForbiddableName[];
  readonly when?: readonly EventName[];
  /** Any other rule that adds to it. */
  readonly also?: (rule: Rule) => boolean;
  /** Leaves out the rules that plainly concern something else. */
  readonly on?: Occasion;
}

/** Ids may hold hyphens but no dots, so these anchors cannot clash. */
export function ruleAnchor(key: string): string {
  return `rule.${key.replace('/', '.')}`;
}

export function isUnconditional(rule: Rule): boolean {
  return rule.if === undefined || rule.if === true;
}

export class BookContext {
  readonly w: Wording;
  readonly t: Wording['t'];
  readonly settings: Figures['settings'];
  /** In board order. */
  readonly hexes: readonly BoardHex[];
  /** The overlays' rules that this table plays by. */
  readonly rules: readonly OwnRule[];
  /** The terrains on this board. */
  readonly terrains: readonly TerrainTraits[];
  readonly ships: boolean;
  /** Cities & Knights is in play. Every message can ask for this. */
  readonly knightly: boolean;
  readonly pirate: boolean;
  readonly faceDown: boolean;

  constructor(
    readonly figures: Figures,
    voice: Voice,
  ) {
    const { scenario, layout, settings } = figures;
    this.w = new Wording(voice, scenario, figures);
    this.knightly = figures.expansions.includes('cities-and-knights');
    this.t = (key, values) => this.w.t(key, { knightly: this.knightly, ...values });
    this.settings = settings;
    this.hexes = sortPlaces(Object.keys(layout.hexes)).map((name) => ({
      ...layout.hexes[name],
      name: canonicalPlace(name),
      faceDown: isFaceDown(layout, layout.hexes[name]),
    }));
    this.rules = figures.ruleKeys.flatMap((key) => this.w.rules.get(key) ?? []);
    const regions = Object.values(layout.regions ?? {});
    this.terrains = terrainsOf(scenario.overlays).filter(
      ({ id }) => this.hexes.some((hex) => hex.terrain === id) || regions.some((region) => region.terrains?.[id]),
    );
    this.ships = figures.expansions.includes('seafarers');
    this.pirate = this.ships && settings.pirate;
    this.faceDown = this.hexes.some((hex) => hex.faceDown);
  }

  get betweenTurns(): BetweenTurns {
    return betweenTurnsOf(this.settings, this.figures.players);
  }

  /** What a 7 or a Knight card moves. */
  get bandits(): 'both' | 'robber' | 'pirate' | 'none' {
    if (this.settings.robber) return this.pirate ? 'both' : 'robber';
    return this.pirate ? 'pirate' : 'none';
  }

  /** A standard rule, with links to the scenario's rules that change it. One that is always replaced loses its text. */
  standard(passage: Passage, { replace, adjust, forbid, when, also, on }: Hooks): Passage {
    const rules = on ? this.rules.filter(({ rule }) => canApplyTo(rule, on)) : this.rules;
    const replacing = rules.filter(({ rule }) => 'replace' in rule && rule.replace === replace);
    const changing = rules.filter(
      ({ rule }) =>
        ('adjust' in rule && adjust?.includes(rule.adjust)) || ('forbid' in rule && forbid?.includes(rule.forbid)),
    );
    const adding = rules.filter(({ rule }) => ('when' in rule && when?.includes(rule.when)) || also?.(rule));
    const replaced = replacing.some(({ rule }) => isUnconditional(rule));
    const links = (label: string, linked: readonly OwnRule[]): { label: string; rules: Reference[] } | false =>
      linked.length > 0 && {
        label,
        rules: linked.map(({ key }) => ({ anchor: ruleAnchor(key), title: this.w.rule(key) })),
      };
    const changes = present([
      links(this.t(replaced ? 'changes.replacedBy' : 'changes.sometimesReplaced'), replacing),
      links(this.t('changes.changed'), changing),
      links(this.t('changes.seeAlso'), adding),
    ]);
    if (changes.length === 0) return passage;
    return { ...passage, text: replaced ? this.t('changes.replaced') : passage.text, changes };
  }
}
