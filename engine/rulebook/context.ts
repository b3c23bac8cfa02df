/** What every section of a rule book is written from. */

import type { Text } from '../../scenario-schema/format/basics.ts';
import { betweenTurnsOf, deckSizeOf } from '../../scenario-schema/format/default-settings.ts';
import { type HexSpec, isFaceDown } from '../../scenario-schema/format/layout.ts';
import type { BetweenTurns } from '../../scenario-schema/format/settings.ts';
import { type TerrainTraits, terrainsOf } from '../../scenario-schema/format/terrains.ts';
import { canonicalPlace, sortPlaces } from '../../scenario-schema/geometry/places.ts';
import type { Figures } from '../setup/figures.ts';
import type { Foreign } from './document.ts';
import { languageOfPlainTexts, languageShown } from './fallback.ts';
import { conditionsOf, quotedFigures } from './rules/facts.ts';
import type { BookId } from './standard/ids.ts';
import { type MessageValues, type OwnRule, type Voice, Wording } from './wording.ts';

export interface BoardHex extends HexSpec {
  readonly name: string;
  readonly faceDown: boolean;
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
  readonly deckSize: number;
  /** For the messages of the standard rules, and to tell which apply. */
  readonly facts: MessageValues;
  private readonly plainLanguage: string;
  private readonly hexesByRegion = new Map<string | undefined, BoardHex[]>();

  constructor(
    readonly figures: Figures,
    readonly voice: Voice,
    /** Keeps to the rules of this standard book. */
    readonly only?: BookId,
  ) {
    const { scenario, layout, settings } = figures;
    this.w = new Wording(voice, scenario, figures);
    this.knightly = figures.expansions.includes('cities-and-knights');
    this.t = (key, values) => this.w.t(key, { knightly: this.knightly, ...values });
    this.settings = settings;
    this.plainLanguage = languageOfPlainTexts(scenario);
    this.hexes = sortPlaces(Object.keys(layout.hexes)).map((name) => ({
      ...layout.hexes[name],
      name: canonicalPlace(name),
      faceDown: isFaceDown(layout, layout.hexes[name]),
    }));
    this.rules = figures.ruleKeys.flatMap((key) => this.w.rules.get(key) ?? []);
    const regions = Object.values(layout.regions ?? {});
    const dealt = regions.flatMap(({ terrains = {} }) => Object.keys(terrains).filter((id) => terrains[id] > 0));
    const used = new Set([...this.hexes.map((hex) => hex.terrain), ...dealt]);
    this.terrains = terrainsOf(scenario.overlays).filter(({ id }) => used.has(id));
    for (const hex of this.hexes) {
      const own = this.hexesByRegion.get(hex.region) ?? [];
      own.push(hex);
      this.hexesByRegion.set(hex.region, own);
    }
    this.ships = figures.expansions.includes('seafarers');
    this.pirate = this.ships && settings.pirate;
    this.deckSize = deckSizeOf(settings);
    this.facts = { ...conditionsOf(this), ...quotedFigures(this) };
  }

  /** Without a region, the hexes that have none. */
  hexesOf(region?: string): readonly BoardHex[] {
    return this.hexesByRegion.get(region) ?? [];
  }

  get betweenTurns(): BetweenTurns {
    return betweenTurnsOf(this.settings, this.figures.players);
  }

  /** What a 7 or a Knight card moves. */
  get bandits(): 'both' | 'robber' | 'pirate' | 'none' {
    if (this.settings.robber) return this.pirate ? 'both' : 'robber';
    return this.pirate ? 'pirate' : 'none';
  }

  /** Names the language of the first of these texts that lacks the book's. */
  foreign(...texts: readonly (Text | undefined)[]): Foreign {
    const { language } = this.voice;
    const lang = texts
      .map((text) => languageShown(text, language, this.plainLanguage))
      .find((each) => each !== language);
    return lang ? { lang } : {};
  }

  /** The heading for a thing of the scenario's. */
  heading(title: Text | undefined, id: string): Foreign & { title: string } {
    return { title: this.w.titleOr(title, id), ...this.foreign(title) };
  }
}
