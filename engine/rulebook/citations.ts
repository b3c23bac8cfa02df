/** Which rule of the book refuses a move, or asks for a decision. */
import type { Move, MoveType } from '../../scenario-schema/format/move.ts';
import type { AnyPiece } from '../../scenario-schema/format/names.ts';
import type { Reason } from '../core/reasons.ts';
import type { WhyRefused } from '../game/game.ts';
import type { Decision, Question } from '../game/view-types.ts';
import { ruleAnchor } from './changes.ts';
import type { RuleId, Topic } from './rules/standard-rule.ts';
import { ruleOfCard } from './sections/cards.ts';

type Anchor = RuleId | Topic | 'board' | 'differences';

/** Every table's book has this section. */
const LAST_RESORT: Anchor = 'turn';

const OF_PIECES: Readonly<Record<AnyPiece, RuleId>> = {
  road: 'road',
  ship: 'ship',
  settlement: 'settlement',
  city: 'city',
  knight: 'knight-build',
  wall: 'city-wall',
};

/** `asked`: the move answers a decision, whose rule is the one to read. */
const OF_MOVES: Readonly<Record<Exclude<MoveType, 'build' | 'playCard' | 'act'>, RuleId | 'asked'>> = {
  roll: 'roll',
  moveShip: 'ship-move',
  bankTrade: 'bank-trade',
  buyCard: 'buy-card',
  endTurn: 'end-turn',
  discard: 'discard',
  pick: 'asked',
  monopolize: 'card-monopoly',
  moveRobber: 'robber-move',
  movePirate: 'pirate-move',
  steal: 'robber-steal',
  offerTrade: 'player-trade',
  acceptTrade: 'player-trade',
  declineTrade: 'player-trade',
  choose: 'asked',
  pass: 'asked',
  improve: 'improve-city',
  activate: 'knight-activate',
  promote: 'knight-promote',
  moveKnight: 'knight-move',
  chase: 'knight-chase',
  exchange: 'card-commercial-harbor',
};

const OF_QUESTIONS: Readonly<Record<Question, RuleId>> = {
  metropolis: 'metropolis-gain',
  pillage: 'pillage',
  retreat: 'knight-retreat',
  progressDeck: 'progress-draw',
  discardProgress: 'progress-limit',
  redDie: 'card-alchemist',
  yellowDie: 'card-alchemist',
  firstNumber: 'card-inventor',
  secondNumber: 'card-inventor',
  medicine: 'card-medicine',
  smith: 'card-smith',
  smithAgain: 'card-smith',
  deserterVictim: 'card-deserter',
  deserter: 'card-deserter',
  defector: 'card-deserter',
  diplomat: 'card-diplomat',
  relay: 'card-diplomat',
  intrigue: 'card-intrigue',
  spyVictim: 'card-spy',
  spy: 'card-spy',
  warlord: 'card-warlord',
  wedding: 'card-wedding',
  commodityInReturn: 'card-commercial-harbor',
  masterMerchantVictim: 'card-master-merchant',
  masterMerchant: 'card-master-merchant',
  merchant: 'card-merchant',
  merchantFleet: 'card-merchant-fleet',
  resourceMonopoly: 'card-resource-monopoly',
  tradeMonopoly: 'card-trade-monopoly',
};

const OF_DECISIONS: Readonly<Record<Exclude<Decision['kind'], 'choose'>, Anchor>> = {
  roll: 'roll',
  main: 'trade-and-build',
  specialBuilding: 'special-building',
  pairedPlayers: 'paired-turn',
  found: 'starting-places',
  buildFree: 'building',
  discard: 'discard',
  rob: 'rob',
  steal: 'robber-steal',
  pick: 'production',
  monopolize: 'card-monopoly',
  trade: 'player-trade',
};

/** `move`: the rule of the move that was tried. `asked`: that of the decision which is open. */
const OF_REASONS: Readonly<Record<Reason, Anchor | 'move' | 'asked'>> = {
  malformed: 'move',
  gameOver: 'win',
  notYourDecision: 'turn',
  otherDecision: 'asked',
  notAsked: 'asked',
  notInPlay: 'differences',
  chanceNamed: 'move',
  impossibleOutcome: 'move',
  ruleError: 'differences',
  rollFirst: 'before-rolling',
  alreadyRolled: 'move',
  onlyBuilding: 'special-building-limits',
  onlyBankTrades: 'paired-limits',
  offBoard: 'move',
  occupied: 'move',
  needsLand: 'move',
  needsWater: 'move',
  tooClose: 'distance-rule',
  notConnected: 'move',
  needsSettlement: 'city',
  outsideFoundingArea: 'starting-places',
  notAtNewBuilding: 'starting-road',
  wrongPiece: 'asked',
  noPieceLeft: 'piece-limit',
  cannotPay: 'move',
  bankLacks: 'bank-lacks-card',
  wrongRate: 'bank-trade',
  sameResource: 'move',
  gift: 'gifts',
  wrongPartner: 'trade-off-turn',
  tradingClosed: 'trade-and-build',
  deckEmpty: 'buy-card',
  cardNotHeld: 'move',
  cardTooNew: 'card-just-bought',
  oneCardPerTurn: 'play-card',
  cardNotPlayable: 'card-victory-point',
  nowhereToBuild: 'card-road-building',
  mustMove: 'move',
  notAVictim: 'robber-steal',
  pirateBlocks: 'pirate-blocks',
  notYourShip: 'ship-move',
  shipTooNew: 'ship-just-built',
  shipNotOpen: 'open-ship',
  oneShipPerTurn: 'ship-move',
  needsCity: 'move',
  needsFreeCity: 'metropolis-room',
  fullyImproved: 'improve-city',
  toppledFirst: 'pillage-no-piece',
  notYourKnight: 'move',
  alreadyActive: 'knight-activate',
  knightNotReady: 'knight-act',
  alreadyPromoted: 'knight-promote-twice',
  needsFortress: 'fortress',
  tooStrong: 'knight-displace',
  nothingToChase: 'knight-chase',
  beforeFirstAttack: 'before-first-attack',
  noEffect: 'progress-no-effect',
  noExchangeLeft: 'card-commercial-harbor',
  notACandidate: 'asked',
  mustChoose: 'asked',
};

/** A token's face asks in the name of `overlay/kind.face`. */
function ownAnchor(key: string): string {
  const [, kind] = /\/(.*)\./.exec(key) ?? [];
  return kind ? `token.${kind}` : ruleAnchor(key);
}

/** The anchors of the rules that ask for a decision, the most telling first. */
export function anchorsOfDecision(decision: Decision | null): string[] {
  if (!decision) return [];
  const { kind, rule, question } = decision;
  if (kind !== 'choose') return [OF_DECISIONS[kind]];
  return question ? [OF_QUESTIONS[question]] : rule ? [ownAnchor(rule)] : [];
}

function anchorsOfMove(move: Move, decision: Decision | null): string[] {
  if (move.type === 'build') return [OF_PIECES[move.piece]];
  if (move.type === 'playCard') return [ruleOfCard(move.card)];
  if (move.type === 'act') return [ownAnchor(move.action)];
  return OF_MOVES[move.type] === 'asked' ? anchorsOfDecision(decision) : [OF_MOVES[move.type]];
}

/** The most telling first. A table's book may lack any but the last. */
export function anchorsOfRefusal({ reason, rule }: WhyRefused, move: Move, decision: Decision | null): string[] {
  const own = rule?.includes('/') ? [ownAnchor(rule)] : [];
  const ofMove = anchorsOfMove(move, decision);
  const cited = reason === 'rule' ? 'move' : OF_REASONS[reason];
  const ofKnights = move.type === 'promote' || (move.type === 'build' && move.piece === 'knight');
  const standard = cited === 'move' ? [] : cited === 'asked' ? anchorsOfDecision(decision) : [cited];
  return [
    ...own,
    ...(reason === 'noPieceLeft' && ofKnights ? ['knight-supply'] : []),
    ...standard,
    ...ofMove,
    LAST_RESORT,
  ];
}
