/** Faults of overlays and their expressions. */
export const LANGUAGE_MESSAGES = {
  expressionSyntax:
    'This expression cannot be read: {fault, select, operator {an operator is missing before "{found}"} quote {a quote is never closed} other {"{found}" is not expected at this point}}.',
  expressionUnfinished: 'This expression stops before it is complete.',
  expressionTooDeep: 'This expression nests more than {limit} deep. Name a part of it with "let".',
  expressionUnsupported:
    '"{source}" is not part of the language. It has whole numbers, quoted names, lists, + - * / %, comparisons, && || ! ?: and the listed words.',
  assignment: 'A single "=" would change a value. To compare, write "==".',
  notWhole: 'Numbers must be whole, and at most {limit} in size.',
  unknownWord: 'Nothing called "{name}" can be read here.',
  unquotedName: `Nothing called "{name}" can be read here. For the name itself, put it in quotes: ''{name}''.`,
  notConstant:
    '"{name}" is not known before the game starts. Only players, uses(), min(), max(), abs() and options are.',
  unknownMember: 'A value of type {type} has no "{name}".',
  unknownName:
    'There is no {type, select, kind {kind of token} word {choice} source {source (via)} other {{type}}} called "{name}".',
  badPlace: '"{name}" is not {type, select, edge {an edge} other {a {type}}} of any of the boards.',
  mustBeCalled: '"{name}" needs brackets, as in {name}({params}).',
  cannotBeCalled: '"{name}" takes no brackets.',
  wrongArguments:
    '"{name}" takes {params, select, none {nothing} other {({params})}}, but is given {count, plural, one {# value} other {# values}}.',
  needsArrow: '"{name}" takes a function of one item, as in {name}(x => ...).',
  wrongType: 'This is of type {found}, but {expected} is needed here.',
  notCondition: 'This is of type {found}, but a condition is needed here. Compare it with something.',
  needsList: 'This is of type {found}, but a list is needed here.',
  listOfLists: 'A list cannot hold lists. Use flatMap to join them.',
  listsNotComparable: 'Lists cannot be compared. Compare their lengths, or use includes.',
  unclearType: 'It is not clear what "{source}" is meant to be here.',
  wrongCounterOwner:
    'The counter "{name}" belongs to {owner, select, game {the game} edge {an edge} other {a {owner}}}, not to a value of type {found}.',
  counterNeedsSeat: 'The counter "{name}" is kept per seat, so a player must be named too.',
  counterHasNoSeat: 'The counter "{name}" is not kept per seat, so no player can be named.',
  needsPlayer: 'No "seat" is in play here, so "{field}" must say which player is meant.',
  nameTaken: 'The name "{name}" already means something here. Pick another.',
  declaredTwice:
    'The {type, select, kind {kind of token} other {{type}}} "{name}" is already declared{first, select, none { by the game itself} other { in "{first}"}}. Rename one of them.',
  overlayNeeded:
    '"{overlay}" builds on the overlay "{needed}", which this scenario lacks. Add it, or remove "{overlay}".',
  unknownPlaceholder: 'This text asks for the option "{name}", which the overlay does not have.',
  emptyRuling: 'This ruling says nothing and marks nothing. Give it a text, or name what it concerns.',
  unknownCost: '"{name}" is neither a resource nor a kind of token.',
  quantityCycle: 'This rule makes "{quantity}" depend on itself ({chain}). Read "value" for the figure so far.',
  unknownOption: 'There is no option or setting called "{name}".',
  ambiguousOption: 'Several overlays have an option "{name}". Write one of: {choices}.',
  badOptionValue:
    '"{name}" must be {type, select, number {a whole number from {min} to {max}} boolean {true or false} numbers {a list of number tokens, 2 to 12 without 7} areas {a list of these areas: {choices}} mix {a table of counts for these faces: {choices}} other {one of: {choices}}}.',
  optionIncomplete: 'An option of type {type} needs "{field}".',
} as const;
