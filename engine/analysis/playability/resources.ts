/** Resources that have to be paid, and that nothing supplies. */
import { PIECES, RESOURCES, type Resource } from '../../../scenario-schema/format/names.ts';
import type { CheckedEffect } from '../../../scenario-schema/language/checked.ts';
import type { EventName } from '../../../scenario-schema/language/triggers.ts';
import type { Finding } from '../../../scenario-schema/problems/finding.ts';
import { ANY_RESOURCE } from '../../core/ids.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { entriesOf } from '../../overlay/graph.ts';
import { flatEffects } from './powers.ts';
import type { Survey } from './survey.ts';

/** A reward that comes once is no supply; what a rule gives on these, or as an action, is. */
const RECURRING: readonly string[] = [
  'turnStarted',
  'rolled',
  'producing',
  'produced',
  'signaled',
  'turnEnded',
] satisfies EventName[];

function mayGive({ name, args }: CheckedEffect, resource: Resource): boolean {
  if (name !== 'give') return name === 'pick';
  const cards = args.give;
  if (cards.op === 'name') return cards.name === resource;
  const count = cards.op === 'list' ? cards.items[RESOURCES.indexOf(resource)] : cards;
  return count.op !== 'integer' || count.value > 0;
}

function isPaid({ settings, pieceLimits, sizes, overlays }: Ruleset, resource: Resource): boolean {
  const prices = [
    ...PIECES.filter((_, piece) => pieceLimits[piece] > 0).map((piece) => settings.costs[piece]),
    ...(sizes.deck > 0 ? [settings.costs.card] : []),
    ...(sizes.knightly ? Object.values(settings.citiesAndKnights.costs) : []),
  ];
  return prices.some((price) => price[resource]) || overlays.rules.some(({ checked }) => resource in checked.cost);
}

export function findMissingResources({ rules, powers, prospects, reach }: Survey): Finding[] {
  const { grid, figures } = rules;
  const produced = [...grid.names.hex.keys()]
    .filter((hex) => entriesOf(grid.hexCorners, hex, 6).some((corner) => reach.has(corner)))
    .reduce((bits, hex) => bits | prospects.dealtProducts[hex], prospects.madeProducts);
  const recurring = powers.rules
    .filter(({ shape, trigger }) => shape === 'action' || (shape === 'when' && RECURRING.includes(trigger)))
    .flatMap(({ effects }) => flatEffects(effects));
  const missing = RESOURCES.filter(
    (resource, id) =>
      !(produced & ((1 << id) | (1 << ANY_RESOURCE))) &&
      isPaid(rules, resource) &&
      !recurring.some((effect) => mayGive(effect, resource)),
  );
  const warning = { severity: 'warning', path: ['layouts', figures.layoutIndex, 'hexes'], inKey: true } as const;
  if (missing.length === RESOURCES.length) return [{ code: 'nothingProduced', ...warning }];
  return missing.map((resource) => ({ code: 'resourceNotProduced', ...warning, values: { resource } }));
}
