/** A rule for every trigger. Its id and its trigger are filled in; a trigger without one does not compile. */
import type { RuleOf } from '../../../../scenario-schema/format/rule.ts';
import type {
  EventName,
  ForbiddableName,
  QuantityName,
  StepName,
} from '../../../../scenario-schema/language/triggers.ts';

type TriggerShape = 'when' | 'forbid' | 'adjust' | 'replace';
type Samples<Shape extends TriggerShape, Name extends string> = Readonly<
  Record<Name, Omit<RuleOf<Shape>, 'id' | Shape> & { readonly text: string }>
>;

const when: Samples<'when', EventName> = {
  setUp: {
    text: 'A pearl lies on each hex of the isles.',
    do: [{ forEach: "area('isles')", as: 'isle', do: [{ place: 'pearl', on: 'isle' }] }],
  },
  foundingEnded: { text: 'The last player picks an extra card.', do: [{ pick: 1, by: 'seat(players - 1)' }] },
  turnStarted: {
    text: 'If you start your turn with no cards, take a grain.',
    if: 'seat.handSize == 0',
    do: [{ give: { grain: 1 } }],
  },
  rolled: { text: 'Every 12 brings a storm.', if: 'roll == 12', do: [{ add: 1, to: 'storms' }] },
  producing: {
    text: 'A hex of the isles also pays whoever rolls its number.',
    do: [{ forEach: "area('isles').filter(h => h.paysOn(roll))", as: 'isle', do: [{ produce: 'isle' }] }],
  },
  produced: {
    text: 'If your own roll pays you nothing, take a pearl.',
    if: 'seat.collected == 0',
    do: [{ place: 'pearl', on: 'seat' }],
  },
  built: {
    text: 'Each city that you buy earns 1 fame.',
    if: "piece == 'city' && via == 'purchase'",
    do: [{ add: 1, to: 'fame', of: 'seat' }],
  },
  reached: {
    text: 'Reach a corner to take the pearls on it.',
    if: "corner.has('pearl')",
    do: [{ keep: "corner.tokens('pearl')" }],
  },
  revealed: { text: 'A hex that you turn up pays you once.', do: [{ produce: 'hex' }] },
  cardBought: { text: 'A pearl comes with every development card.', do: [{ place: 'pearl', on: 'seat' }] },
  cardPlayed: {
    text: 'After a Monopoly, the others each pick a card.',
    if: "card == 'monopoly'",
    do: [{ forEach: 'seat.others', as: 'other', do: [{ pick: 1, by: 'other' }] }],
  },
  robberMoved: { text: 'The robber drops a pearl wherever it goes.', do: [{ place: 'pearl', on: 'hex' }] },
  pirateMoved: { text: 'Send the pirate off the map to pick a card.', if: 'hex == null', do: [{ pick: 1 }] },
  knightChanged: {
    text: 'Each promotion earns 1 fame.',
    if: "change == 'promoted'",
    do: [{ add: 1, to: 'fame', of: 'seat' }],
  },
  improved: {
    text: 'Each level of trade comes with a pearl.',
    if: "track == 'trade'",
    do: [{ place: 'pearl', on: 'seat' }],
  },
  barbariansAttacked: { text: 'Every attack brings a storm.', do: [{ add: 1, to: 'storms' }] },
  tokenKept: {
    text: 'Each rumor that you keep earns 1 fame.',
    if: "token.kind == 'rumor'",
    do: [{ add: 1, to: 'fame', of: 'seat' }],
  },
  signaled: {
    text: 'When you raise the alarm, move the robber.',
    if: "signal == 'alarm'",
    do: [{ rob: 'seat' }],
  },
  moveEnded: {
    text: 'The game ends when the deck runs out, and the leader wins.',
    if: 'game.deckSize == 0',
    do: [{ endGame: 'seats.sortBy(s => -s.points)' }],
  },
  turnEnded: {
    text: 'At the end of your turn, discard down to 10 cards.',
    if: 'seat.handSize > 10',
    do: [{ discard: 'seat.handSize - 10' }],
  },
};

const forbid: Samples<'forbid', ForbiddableName> = {
  build: { text: 'No city may stand on the isles.', if: "piece == 'city' && corner.in('isles')" },
  moveShip: { text: 'A ship on a coast is moored, and cannot move.', if: 'edge.coastal' },
  moveRobber: { text: 'On a 7, the robber may not go to a 6 or an 8.', if: "via == 'seven' && hex.red" },
  movePirate: { text: 'The pirate keeps away from the isles.', if: "hex.neighbors.some(h => h.in('isles'))" },
  steal: { text: 'Nobody may be robbed of their last card.', if: 'victim.handSize == 1' },
  buyCard: { text: 'You may hold 3 development cards at most.', if: 'seat.cardCount >= 3' },
  playCard: { text: 'No Monopoly before the fifth round.', if: "card == 'monopoly' && game.round < 5" },
  bankTrade: { text: 'The bank sells no ore.', if: "get == 'ore'" },
  moveKnight: { text: 'No knight may go to the isles.', if: "corner.in('isles')" },
  activate: { text: 'A knight at sea cannot be activated.', if: '!corner.land' },
  promote: { text: 'Only an active knight can be promoted.', if: '!knight.active' },
  improve: {
    text: 'No track may get more than 2 levels ahead of politics.',
    if: "seat.level(track) >= seat.level('politics') + 2",
  },
  target: { text: 'The Inventor cannot move a number of the isles.', if: "card == 'inventor' && hex.in('isles')" },
  offerTrade: { text: 'Nobody trades with a player who is about to win.', if: 'partner.points >= game.target - 1' },
};

const adjust: Samples<'adjust', QuantityName> = {
  production: { text: 'A hex with a pearl pays double.', if: "hex.has('pearl')", to: 'value * 2' },
  buildingPoints: { text: 'A building on the isles is worth a point more.', if: "corner.in('isles')", to: 'value + 1' },
  points: { text: 'Every 3 fame are a victory point.', to: "value + seat.counter('fame') / 3" },
  handLimit: { text: 'Each city keeps one more card safe.', to: 'value + seat.cities.length' },
  tradeRate: { text: 'Wool trades at 3:1 or better.', if: "resource == 'wool'", to: 'min(value, 3)' },
  cost: {
    text: 'Your first city costs one ore less.',
    if: "item == 'city' && resource == 'ore' && seat.cities.length == 0",
    to: 'value - 1',
  },
  routeCounts: { text: 'Ships do not count for the longest route.', if: "piece == 'ship'", to: false },
  routeConnects: {
    text: 'You cannot build on from a road beside the robber.',
    if: "piece == 'road' && edge.hexes.includes(game.robber)",
    to: false,
  },
  defense: {
    text: 'A knight on the coast defends with 1 more.',
    if: 'knight.active && corner.coastal',
    to: 'value + 1',
  },
  standsDown: { text: 'Mighty knights stay active after an attack.', if: 'knight.strength == 3', to: false },
  anchors: { text: 'A knight on land does not hold its ships in place.', if: 'corner.land', to: false },
  won: {
    text: 'To win, you also need a building on the isles.',
    to: "value && seat.buildings.some(c => c.in('isles'))",
  },
};

const replace: Samples<'replace', StepName> = {
  startingCards: { text: 'Start with any 3 resources.', do: [{ pick: 3 }] },
  discardsOnSeven: { text: 'Nobody discards in the first two rounds.', if: 'game.round <= 2', do: [] },
  robberOnSeven: { text: 'On a 7, steal from anyone. The robber stays.', do: [{ steal: 'seat.others' }] },
  knightCard: { text: 'A Knight drives the robber off the board.', do: [{ moveRobber: 'null' }] },
  roadBuildingCard: { text: 'Road Building gives 3 roads.', do: [{ build: ['road'], amount: 3 }] },
  yearOfPlentyCard: { text: 'Year of Plenty gives a wool and 2 grain.', do: [{ give: { wool: 1, grain: 2 } }] },
  monopolyCard: {
    text: 'A Monopoly steals one card from each other player.',
    do: [{ forEach: 'seat.others', as: 'other', do: [{ steal: 'other' }] }],
  },
  useToken: {
    text: 'After a storm, every rumor works twice.',
    if: "token.kind == 'rumor' && game.counter('storms') > 0",
    do: [{ repeat: 2, do: [{ use: 'token' }] }],
  },
};

export const RULE_SAMPLES = { when, forbid, adjust, replace };
