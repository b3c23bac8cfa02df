/** From an empty table to the first decision. */
import type { Position, Seed } from '../../scenario-schema/format/example.ts';
import { CARDS, RESOURCES } from '../../scenario-schema/format/names.ts';
import { dealHarbors, dealHexes } from '../board/deal-board.ts';
import type { UnmetConstraint } from '../board/deal-numbers.ts';
import { FACE_DOWN } from '../board/deal-plan.ts';
import { NONE } from '../board/grid.ts';
import { Random } from '../board/random.ts';
import { settle, stopOnFault } from '../core/flow.ts';
import { LONGEST_ROUTE } from '../core/ids.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import { reassignAward } from '../rules/base/awards.ts';
import { FOUNDING } from '../rules/base/founding.ts';
import { refreshBoard, stackNumberPile } from '../rules/base/hexes.ts';
import { refreshRates } from '../rules/base/pieces.ts';
import { TAKE_TURN } from '../rules/base/turn.ts';
import { layTokens, shuffleTokens } from './deal-tokens.ts';
import { layPieces, refuse, requestsAtPlaces } from './lay-pieces.ts';
import { layPosition } from './position.ts';

function dealNumberPiles(table: Table, random: Random): void {
  for (const [region, { numbering, numbers }] of table.rules.plan.regions.entries()) {
    if (numbering === 'pile') stackNumberPile(table, region, numbers, random);
  }
}

function refuseUnmet({ figures }: Ruleset, unmet: UnmetConstraint | undefined): void {
  if (unmet)
    refuse({
      code: 'constraintUnmet',
      path: ['layouts', figures.layoutIndex, 'regions', unmet.region],
      values: { ...unmet },
    });
}

/** Everything that a printed seed stands for. The order of these draws never changes. */
function dealBoard(table: Table, seed: Seed): void {
  const { plan, figures } = table.rules;
  const path = ['layouts', figures.layoutIndex];
  const random = new Random().seed(seed, 'deal');
  refuseUnmet(table.rules, dealHexes(plan, table, random));
  table.hidden.set(plan.hidden);
  refreshBoard(table);
  dealNumberPiles(table, random);
  refuseUnmet(table.rules, dealHarbors(plan, table, random));
  shuffleTokens(table, random);
  if (figures.layout.tokens)
    layTokens(table, requestsAtPlaces(table, figures.layout.tokens, [...path, 'tokens']), random);
}

function placeBandits(table: Table): void {
  const { settings, figures, terrains } = table.rules;
  const { robber, pirate } = figures.layout;
  const hexOf = (name: string | null | undefined): number => (name ? table.grid.idOf('hex', name) : NONE);
  const visibleDesert = (terrain: number, hex: number): boolean =>
    terrains[terrain].id === 'desert' && !(table.hidden[hex] & FACE_DOWN);
  if (settings.robber) table.robber = robber === undefined ? table.terrain.findIndex(visibleDesert) : hexOf(robber);
  if (settings.pirate) table.pirate = hexOf(pirate);
}

function stockTable(table: Table): void {
  const { settings, catalog } = table.rules;
  for (const [resource, name] of RESOURCES.entries()) table.bank[resource] = settings.bank[name];
  for (const [card, name] of CARDS.entries()) {
    table.deck.fill(card, table.deckSize, table.deckSize + settings.deck[name]);
    table.deckSize += settings.deck[name];
  }
  table.chance.shuffle(table.deck);
  table.rules.extension?.setUp(table);
  for (const { start, offset, length } of catalog.counters) table.counters.fill(start, offset, offset + length);
  for (let seat = 0; seat < table.seats; seat++) refreshRates(table, seat);
}

/** Deals a game onto an untouched table. With a position, founding is skipped unless it asks for it. Throws a `SetupError`. */
export function startGame(table: Table, seed: Seed, position?: Position): void {
  const { figures, on } = table.rules;
  // Laying the parts out is bounded by the format's limits; only the rules that follow need a budget.
  table.stepsLeft = Number.POSITIVE_INFINITY;
  table.dice.seed(seed, 'dice');
  table.chance.seed(seed, 'chance');
  table.push(TAKE_TURN, 0);
  dealBoard(table, seed);
  placeBandits(table);
  stockTable(table);
  try {
    if (figures.layout.pieces) {
      layPieces(table, figures.layout.pieces.slice(0, table.seats), ['layouts', figures.layoutIndex, 'pieces']);
      reassignAward(table, LONGEST_ROUTE);
    }
    if (!position) table.push(FOUNDING, 0);
    on.setUp?.(table);
    settle(table);
    if (!position || table.outcome) return;
    table.stepsLeft = Number.POSITIVE_INFINITY;
    layPosition(table, position);
    settle(table);
  } catch (error) {
    stopOnFault(table, error);
  }
}
