/** Rules to begin from. Each works as it is, on any board. */

import { knownNamesOf } from '../../../../scenario-schema/check/known-names.ts';
import type { Overlay } from '../../../../scenario-schema/format/overlay.ts';
import type { Effect, Rule } from '../../../../scenario-schema/format/rule.ts';
import type { Scenario } from '../../../../scenario-schema/format/scenario.ts';
import { idFrom } from '../../../../scenario-schema/write/ids.ts';

export const STARTERS = ['empty', 'settle', 'find', 'carry', 'lucky', 'inland', 'market', 'cities', 'calm'] as const;
export type Starter = (typeof STARTERS)[number];

/** What a new rule says, in the designer's language. */
export interface StarterWords {
  readonly title: string;
  /** It is told the area or the kind of token that the rule names, if there is one. */
  text(named: { area?: string; kind?: string }): string;
  readonly chest: string;
  readonly chestFace: string;
}

type Body = Rule extends infer Each ? (Each extends Rule ? Omit<Each, 'id'> : never) : never;

function bodyOf(starter: Starter, title: string, area: string | undefined, kind: string): Body {
  const pickUp: Effect = {
    choose: `tokens('${kind}')`,
    as: 'found',
    where: 'found.hex != null && found.owner == null',
    do: [{ claim: 'found' }],
  };
  const deliver: Effect = {
    if: 'next.corners.some(corner => corner.owner == seat)',
    do: [{ keep: 'load' }, { pick: 2 }],
  };
  const carryOn: Effect = { choose: 'load.hex.neighbors', as: 'next', do: [{ put: 'load', on: 'next' }, deliver] };
  const bodies: Record<Starter, Body> = {
    empty: { when: 'built', do: [] },
    settle: {
      when: 'built',
      if: `piece == 'settlement' && ${area ? `corner.in('${area}')` : 'corner.coastal'}`,
      do: [{ give: "'ore'" }],
    },
    find: {
      when: 'reached',
      if: `corner.has('${kind}')`,
      do: [
        {
          forEach: `corner.tokens('${kind}')`,
          as: 'found',
          do: [{ use: 'found' }, { if: 'found.owner == null', do: [{ remove: 'found' }] }],
        },
      ],
    },
    carry: {
      action: title,
      perTurn: 1,
      let: { load: `seat.claimed('${kind}').first` },
      do: [{ if: 'load == null', do: [pickUp], else: [carryOn] }],
    },
    lucky: { when: 'rolled', if: 'roll == 2 || roll == 12', do: [{ pick: 1 }] },
    inland: { forbid: 'build', if: "via == 'founding' && corner.harbor != null" },
    market: { action: title, perTurn: 1, cost: { wool: 2 }, do: [{ pick: 1 }] },
    cities: { adjust: 'handLimit', to: 'value + seat.cities.length' },
    calm: { replace: 'robberOnSeven', if: 'game.round <= 2', do: [] },
  };
  return bodies[starter];
}

/** Gives the id of the new rule. Those that pick tokens up bring a kind of token, if the scenario has none. */
export function addStarter(scenario: Scenario, overlay: Overlay, starter: Starter, words: StarterWords): string {
  const { lists } = knownNamesOf(scenario);
  const area = lists.area.at(-1);
  const tables = (scenario.overlays ?? []).flatMap(({ tokens = {} }) => Object.entries(tokens));
  const usable = tables.findLast(([, { faces }]) => Object.values(faces).some((face) => face.do));
  const own = Object.keys(overlay.tokens ?? {}).at(-1);
  const known = own ?? usable?.[0];
  const kind = known ?? idFrom(words.chest, [...lists.kind, ...lists.resource], 'chest');
  if (starter === 'find' && !known) {
    const faces = { card: { count: 6, text: words.chestFace, do: [{ pick: 1 }] } };
    overlay.tokens = { [kind]: { title: words.chest, icon: 'crate', faceDown: true, faces } };
  }
  if (starter === 'carry') {
    if (!known) overlay.tokens = { [kind]: { title: words.chest, icon: 'crate', faces: { plain: { count: 6 } } } };
    // Bots see no use in a step that pays nothing yet.
    const stepsHome =
      'seat.buildings.flatMap(corner => corner.hexes).filter(hex => hex.land).min(hex => hex.stepsTo(load.hex))';
    overlay.hints = [...(overlay.hints ?? []), { worth: `seat.claimed('${kind}').sum(load => 28 - 4 * ${stepsHome})` }];
  }
  const rules = overlay.rules ?? [];
  const id = idFrom(
    words.title,
    rules.map((rule) => rule.id),
    'rule',
  );
  const wording = starter === 'empty' ? {} : { title: words.title, text: words.text({ area, kind: known }) };
  overlay.rules = [...rules, { id, ...wording, ...bodyOf(starter, words.title, area, kind) }];
  return id;
}
