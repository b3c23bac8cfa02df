/** Why the standard rules refuse a move. Examples name these in `because`, so an id never changes. */
export const REASONS = {
  malformed: 'This is not a well-formed move.',
  gameOver: 'The game is over.',
  notYourDecision: 'Another player must decide first.',
  otherDecision: 'Something else must be settled first.',
  notAsked: 'Nothing asks for that now.',
  notInPlay: 'That is not part of this game.',
  chanceNamed: 'Only an example or a record may say how chance turns out.',
  impossibleOutcome: 'Chance cannot turn out that way.',
  ruleError: 'A rule of the scenario cannot be worked out.',
  rollFirst: 'The dice must be rolled first.',
  alreadyRolled: 'The dice have already been rolled.',
  onlyBuilding: 'The special building phase is for building and buying alone.',
  onlyBankTrades: 'The paired player may trade with the bank, but not with other players.',
  offBoard: 'That place is not on the board.',
  occupied: 'A piece is already there.',
  needsLand: 'That needs land.',
  needsWater: 'That needs water.',
  tooClose: 'Another building is only one edge away.',
  notConnected: "It must connect to the player's own pieces, and cannot go on through a rival's building.",
  needsSettlement: "A city replaces one of the player's own settlements.",
  outsideFoundingArea: 'Starting buildings must stand in the starting area.',
  notAtNewBuilding: 'It must touch the building just placed.',
  wrongPiece: 'Another kind of piece must be placed now.',
  noPieceLeft: 'The player has no such piece left.',
  cannotPay: 'The player does not have the cards.',
  bankLacks: 'The bank does not have that card.',
  wrongRate: 'The bank does not trade at that rate.',
  sameResource: 'The same resource cannot be on both sides of a trade.',
  gift: 'Each side of a trade must give at least one card.',
  wrongPartner: 'A trade is between the player on turn and one other.',
  tradingClosed: 'Trading ends once something has been built.',
  deckEmpty: 'No development card is left.',
  cardNotHeld: 'The player does not hold that card.',
  cardTooNew: 'A card cannot be played on the turn it was bought.',
  oneCardPerTurn: 'Only one development card may be played in a turn.',
  cardNotPlayable: 'A Victory Point card counts without being played.',
  nowhereToBuild: 'No road or ship could be placed.',
  mustMove: 'It must go to a different place.',
  notAVictim: 'That player cannot be robbed now.',
  pirateBlocks: 'The pirate blocks the sides of its hex.',
  notYourShip: 'The player has no ship there.',
  shipTooNew: 'A ship cannot move on the turn it was built.',
  shipNotOpen: 'Only a ship at the open end of a line can move.',
  oneShipPerTurn: 'Only one ship may move in a turn.',
  notACandidate: 'That is not one of the choices.',
  mustChoose: 'This choice cannot be passed.',
} as const;

export type Reason = keyof typeof REASONS;

/** `overlay/rule`. */
export type RuleKey = `${string}/${string}`;

/** Why a move is refused: a standard reason or an overlay's rule. `null` allows it. */
export type Refusal = Reason | RuleKey | null;
