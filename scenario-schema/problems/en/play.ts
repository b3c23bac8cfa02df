const OBSTACLE =
  '{obstacle, select, needsShips {It takes ships to get there, but the scenario does not require Seafarers.} tooFar {A player owns too few roads or ships to get that far.} other {No land or sea leads there from where the players start.}}';

/** What makes a scenario unfit to play, though it can be set up. */
export const PLAY_MESSAGES = {
  noStart:
    'With {players} players, somebody starts with nothing on the board. Add a founding round, or give every seat a starting settlement.',
  landOutOfReach: `Nobody can reach {count, plural, one {this hex} other {these # hexes of land}}. ${OBSTACLE}`,
  tokenOutOfReach: `Nobody can reach this "{token}" token. ${OBSTACLE}`,
  resourceNotProduced:
    'No hex that players can reach produces {resource, select, lumber {lumber} brick {brick} wool {wool} grain {grain} other {ore}}, so they can only trade for it. Add {resource, select, lumber {a forest} brick {hills} wool {a pasture} grain {fields} other {mountains}} with a number.',
  nothingProduced: 'No hex that players can reach produces anything. Add land with numbers.',
  targetTooHigh:
    'With {players} players it takes {target} points to win, but the pieces, the room on the board, the awards and the cards offer one player at most {offer}{defenders, plural, =0 {} other {, with Cities & Knights and # Defender cards}}.',
  redTogether: 'The red numbers on {first} and {second} lie side by side, which makes their corners very rich.',
  redTogetherInOrder:
    'The order of numbers in the region "{region}" can lay red numbers side by side, as on {first} and {second}. Change the order, or shuffle the numbers.',
  ruleWithoutText: 'This rule has no text, so the rules page cannot tell players about it.',
} as const;
