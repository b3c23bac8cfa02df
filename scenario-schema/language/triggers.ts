/** What a rule can hang on: events, moves to forbid, quantities to adjust and steps to replace. */
import type { Variables, Word } from './types.ts';

export interface Trigger extends Word {
  readonly variables: Variables;
}

function trigger(label: string, help: string, variables: Variables = {}): Trigger {
  return { label, help, variables };
}

const SEAT: Variables = { seat: 'seat' };
const PLACEMENT: Variables = { seat: 'seat', piece: 'piece', corner: 'corner', edge: 'edge', via: 'source' };
const BANDIT: Variables = { seat: 'seat', hex: 'hex', via: 'source' };
const ROUTE: Variables = { seat: 'seat', edge: 'edge', piece: 'piece' };

const KNIGHT: Variables = { seat: 'seat', knight: 'knight', corner: 'corner' };

export const EVENTS = {
  setUp: trigger('The board is dealt', 'Once, before the first piece is placed.'),
  foundingEnded: trigger('Founding ends', 'Once, before the first turn.'),
  turnStarted: trigger('A turn starts', 'Before the player may do anything.', SEAT),
  rolled: trigger('The dice are rolled', 'Before production or the 7. Read the sum as "roll".', SEAT),
  producing: trigger(
    'Hexes are about to pay',
    'On any roll but 7. What "produce" gives here is paid with the rest, under the same shortage rule.',
    SEAT,
  ),
  produced: trigger('Hexes have paid', 'On any roll but 7, after every card is paid and picked.', SEAT),
  built: trigger(
    'A piece is placed',
    'Bought, free, in founding, or a ship that is moved. One of "corner" and "edge" is null.',
    PLACEMENT,
  ),
  reached: trigger(
    'A road or ship reaches a corner',
    'For each end of a piece that is placed, before face-down hexes there are turned up.',
    PLACEMENT,
  ),
  revealed: trigger('A hex is turned up', 'After it has been given its number.', { seat: 'seat', hex: 'hex' }),
  cardBought: trigger('A development card is bought', 'The card itself stays secret.', SEAT),
  cardPlayed: trigger('A development card is played', 'After the card has done its work.', {
    seat: 'seat',
    card: 'card',
  }),
  robberMoved: trigger('The robber is moved', 'After the theft.', BANDIT),
  pirateMoved: trigger('The pirate is moved', 'After the theft. On the frame, "hex" is null.', BANDIT),
  knightChanged: trigger(
    'A knight changes',
    'It is placed, activated, promoted, moved, deactivated or removed. "corner" is where it stands, or stood.',
    { ...KNIGHT, change: 'change' },
  ),
  improved: trigger('A city improvement is bought', 'After any metropolis that it wins has been placed.', {
    seat: 'seat',
    track: 'track',
  }),
  barbariansAttacked: trigger(
    'The barbarians have attacked',
    'After rewards and losses, before production. "seat" is the roller.',
    SEAT,
  ),
  tokenKept: trigger('A player keeps a token', 'After the effect "keep", for each token.', {
    seat: 'seat',
    token: 'token',
  }),
  signaled: trigger('A rule sends a signal', 'After the effect "signal". What it does not pass along is null.', {
    seat: 'seat',
    signal: 'signal',
    hex: 'hex',
    corner: 'corner',
    token: 'token',
  }),
  moveEnded: trigger(
    'A move has been resolved',
    'Whenever the player on turn is free to move again, before victory is checked. Not during founding.',
    SEAT,
  ),
  turnEnded: trigger('A turn ends', 'Before the dice are passed on.', SEAT),
} as const satisfies Record<string, Trigger>;
export type EventName = keyof typeof EVENTS;

export const FORBIDDABLE = {
  build: trigger(
    'Place a piece',
    'Every placement, whatever its source. One of "corner" and "edge" is null.',
    PLACEMENT,
  ),
  moveShip: trigger('Lift a ship', 'Taking a ship from "edge". Where it lands is judged by "build", with via "move".', {
    seat: 'seat',
    edge: 'edge',
  }),
  moveRobber: trigger('Move the robber', 'Putting the robber on "hex". With no hex left, it stays.', BANDIT),
  movePirate: trigger('Move the pirate', 'Putting the pirate on "hex", which is null for the frame.', BANDIT),
  steal: trigger('Steal a card', 'Robbing "victim", by the robber, the pirate or a rule.', {
    seat: 'seat',
    victim: 'seat',
  }),
  buyCard: trigger('Buy a development card', 'Paying for the top card of the deck.', SEAT),
  playCard: trigger('Play a development card', 'Playing "card" from the hand.', { seat: 'seat', card: 'card' }),
  bankTrade: trigger('Trade with the bank', 'Giving "give" for one "get".', {
    seat: 'seat',
    give: 'resource',
    get: 'resource',
  }),
  offerTrade: trigger('Trade with a player', 'Offering a trade to "partner".', { seat: 'seat', partner: 'seat' }),
  moveKnight: trigger(
    'Move a knight',
    'Taking "knight" to "corner": by its own action (via "move") or displaced (via "retreat").',
    { ...KNIGHT, via: 'source' },
  ),
  activate: trigger('Activate a knight', 'Paid for, or by a card.', { ...KNIGHT, via: 'source' }),
  promote: trigger('Promote a knight', 'Paid for, or by a card.', { ...KNIGHT, via: 'source' }),
  improve: trigger('Improve a city', 'Buying the next level of "track".', { seat: 'seat', track: 'track' }),
  target: trigger(
    'Aim a progress card',
    'Using "card" on a player, a hex, an edge or a knight. Those that it does not concern are null.',
    { seat: 'seat', card: 'card', victim: 'seat', hex: 'hex', edge: 'edge', knight: 'knight' },
  ),
} as const satisfies Record<string, Trigger>;
export type ForbiddableName = keyof typeof FORBIDDABLE;

export interface Quantity extends Trigger {
  readonly type: 'number' | 'boolean';
  /** The quantities that its standard value is worked out from. */
  readonly reads: readonly string[];
}

function quantity<T extends Quantity['type']>(
  type: T,
  word: Trigger,
  reads: readonly string[] = [],
): Quantity & { readonly type: T } {
  return { ...word, type, reads };
}

export const QUANTITIES = {
  production: quantity(
    'number',
    trigger('Production', 'The cards that one building earns from one hex on its number.', {
      seat: 'seat',
      hex: 'hex',
      corner: 'corner',
      piece: 'piece',
    }),
  ),
  buildingPoints: quantity(
    'number',
    trigger('Points for a building', 'What one settlement or city is worth.', {
      seat: 'seat',
      corner: 'corner',
      piece: 'piece',
    }),
  ),
  points: quantity('number', trigger('Victory points', "A player's whole score.", SEAT), [
    'buildingPoints',
    'routeCounts',
  ]),
  handLimit: quantity('number', trigger('Hand limit', 'The most cards that are safe on a 7.', SEAT)),
  tradeRate: quantity(
    'number',
    trigger('Trade rate', 'How many of "resource" the bank wants for one card.', {
      seat: 'seat',
      resource: 'resource',
    }),
  ),
  cost: quantity(
    'number',
    trigger('Cost', 'How many of "resource" are paid for "item".', {
      seat: 'seat',
      item: 'purchase',
      resource: 'resource',
    }),
  ),
  routeCounts: quantity('boolean', trigger('A road or ship counts', 'Whether it is part of the longest route.', ROUTE)),
  routeConnects: quantity(
    'boolean',
    trigger('A road or ship connects', 'Whether new pieces may be built on from it.', ROUTE),
  ),
  defense: quantity(
    'number',
    trigger("A knight's defense", 'What it adds against the barbarians: its strength when active, else 0.', KNIGHT),
  ),
  standsDown: quantity(
    'boolean',
    trigger('A knight stands down', 'Whether an attack of the barbarians leaves it inactive.', KNIGHT),
  ),
  anchors: quantity(
    'boolean',
    trigger('A knight anchors a line', 'Whether a line of ships or roads that ends at it is closed.', KNIGHT),
  ),
  won: quantity('boolean', trigger('Having won', 'Whether the player whose turn it is has won.', SEAT), ['points']),
} as const satisfies Record<string, Quantity>;
export type QuantityName = keyof typeof QUANTITIES;

export const STEPS = {
  startingCards: trigger('Starting cards', 'What a founding building on "corner" earns.', {
    seat: 'seat',
    corner: 'corner',
  }),
  discardsOnSeven: trigger('Discards on a 7', 'Everyone over the hand limit discards half.', SEAT),
  robberOnSeven: trigger('The robber on a 7', 'The roller moves the robber or the pirate, and steals.', SEAT),
  knightCard: trigger(
    'A Knight card',
    'The player moves the robber or the pirate, and steals. The card counts for the army either way.',
    SEAT,
  ),
  roadBuildingCard: trigger('A Road Building card', 'The player places two free roads or ships.', SEAT),
  yearOfPlentyCard: trigger('A Year of Plenty card', 'The player picks two resources.', SEAT),
  monopolyCard: trigger('A Monopoly card', 'The player takes all of one resource from the others.', SEAT),
  useToken: trigger(
    'Using a token',
    'The effects of its face run. A "use" inside the replacing rule runs them as usual.',
    { seat: 'seat', token: 'token' },
  ),
} as const satisfies Record<string, Trigger>;
export type StepName = keyof typeof STEPS;
