/** Faults that show when a scenario is set up for a table. */
export const SETUP_MESSAGES = {
  noLayout: 'This scenario has no board for {players} players. It seats {allowed}.',
  expansionNotOffered: 'This scenario cannot be played with "{expansion}".',
  expansionRefused: 'This scenario cannot be played with "{expansion}". {reason}',
  needsExpansion: 'This is part of Cities & Knights, which is not in play.',
  needsCity: 'This must stand on a city of the same seat, one to a city.',
  metropolisTaken: 'Each track has one metropolis, and another seat has this one already.',
  settingConflict:
    '"{first}" sets {setting} to {firstValue}, and "{second}" sets it to {secondValue}. Remove one of them, or set {setting} in the scenario itself.',
  valueOutOfRange: 'With {players} players this comes to {value}, but it must be from {min} to {max}.',
  valueFault:
    'With {players} players this {cause, select, division {divides by zero} overflow {gives a number that is too large} other {takes too many steps}}.',
  tooManyTokens: 'The token tables hold {count} tokens. The limit is {limit}.',
  tablesTooLarge:
    '{what, select, counters {The counters need {count} values on this board} other {The regions list {count} terrains and numbers}}. The limit is {limit}.',
  tokensRunOut: 'No "{token}" token is left to put here. Raise the count in its table, or place fewer.',
  constraintUnmet:
    'No way was found to deal the region "{region}" {constraint, select, redApart {with the red numbers apart} sameApart {with equal numbers apart} rareApart {with the 2s and 12s apart} noRedOn {with no red number on the barred terrains} minCornerPips {with enough pips at every inland corner} maxCornerPips {with few enough pips at every corner} minResourcePips {with enough pips for every resource} maxResourcePips {with few enough pips for every resource} fairShareWithin {with every resource near its fair share of pips} noNumberTwice {with no number twice on one resource} redSpread {with the red numbers spread over the resources} largestGroup {with small enough groups of one terrain} harborsAway {with every 2:1 harbor away from its resource} other {with the desert near the center}} ({constraint}). Change its tables, or loosen that constraint.',
  noRoomToFound:
    'This board cannot be played by {players}: founding needs {needed} starting places, but {found, plural, =0 {there are none} one {only one fits} other {only # fit}} on the face-up land{areas, select, none {} other { of {areas}}}. Add land, or change the founding settings.',
  foundingNeedsPieces: 'Founding places {needed} of "{piece}" per player, but each owns only {owned}.',
  placeOffBoard: 'This place is not on the board.',
  placeTaken: 'Two pieces are put on this place.',
  placeUnfit: 'A {piece} cannot stand here: it needs {piece, select, ship {water} other {land}} beside it.',
  tooManyPieces: 'Seat {seat} is given more of "{piece}" than the {owned} that it owns.',
  tooManyCards: 'More "{card}" cards are handed out than the game has.',
  noNumberPile: 'The region "{region}" has no pile of numbers, or none this long.',
  noSuchSeat: 'There is no seat {seat} with {players} players: seats count from 0.',
  exampleFails: 'The example "{title}" {step, plural, =0 {cannot be set up} other {fails at step #}}: {reason}',
  faultAt: '{where}: {reason}',
  stepUntrue: '{source} does not hold{left, select, none {} other {: the left side is {left}}}.',
  stepWithoutMove: '"because" needs a move under "refused" to explain.',
  stepAllowed: '{move} should be refused, but it is allowed.',
  stepRefused: '{move} is refused because of {rule}{wanted, select, none {} other {, not {wanted}}}.',
  ruleFault:
    'The rule "{rule}" stopped the game: it {cause, select, division {divided by zero} overflow {made a number that is too large} other {ran for too many steps}}.',
} as const;
