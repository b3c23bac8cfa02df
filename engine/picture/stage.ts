import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { terrainsOf } from '../../scenario-schema/format/terrains.ts';
import type { HexView } from '../game/view-types.ts';
import { type Badge, badgesOf, type PlaceCounters } from './badges.ts';
import { type Mooring, mooringsOf } from './harbors.ts';
import type { ShownBoard } from './layout-view.ts';
import { type Looks, looksOf } from './looks.ts';
import { Stamps } from './stamps.ts';

/** What the layers of one scene have in common. */
export interface Stage {
  readonly view: ShownBoard;
  readonly looks: Looks;
  readonly stamps: Stamps;
  /** The hexes that get a beach. A face-down hex does not, since it may be sea. */
  readonly land: ReadonlySet<string>;
  /** The terrains that take a number. */
  readonly numbered: ReadonlySet<string>;
  readonly badges: ReadonlyMap<string, readonly Badge[]>;
  readonly moorings: readonly Mooring[];
  /** By the hex where the sign stands. */
  readonly signs: ReadonlyMap<string, Mooring>;
}

export function stageFor(view: ShownBoard, scenario: Scenario | undefined, counters: PlaceCounters = {}): Stage {
  const terrains = terrainsOf(scenario?.overlays);
  const waters = new Set(terrains.filter(({ ships, roads }) => ships && !roads).map(({ id }) => id));
  const isLand = ({ terrain, faceDown }: HexView): boolean =>
    terrain === undefined ? !faceDown : !waters.has(terrain);
  const land = new Set(Object.keys(view.hexes).filter((hex) => isLand(view.hexes[hex])));
  const moorings = mooringsOf(view, land);
  const looks = looksOf(scenario);
  return {
    view,
    looks,
    badges: badgesOf(view, looks, counters),
    stamps: new Stamps(),
    land,
    numbered: new Set(terrains.filter(({ takesNumber }) => takesNumber).map(({ id }) => id)),
    moorings,
    signs: new Map(moorings.map((mooring) => [mooring.hex, mooring])),
  };
}
