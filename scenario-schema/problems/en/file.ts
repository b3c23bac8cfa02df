/** Faults of the text, its shape and its boards. */
export const FILE_MESSAGES = {
  emptyFile: 'This file is empty.',
  notText: 'This is not a text file. A scenario is JSON, saved as plain text.',
  notJson: 'This is not JSON, which would begin with a curly bracket. It begins with "{found}".',
  notScenario: 'This is not a scenario: it needs "format", "id", "title" and "layouts".',
  overlayAlone: 'This is an overlay, not a scenario. Put it in the "overlays" list of a scenario.',
  recordNotScenario: 'This is the record of a game, not a scenario. It can be replayed.',
  packNotScenario: 'This is an event pack, not a scenario. Open it on the page of events.',
  notPack: 'This is not an event pack: it needs "hexwrightPack", "rounds" and "scenarios".',
  notInPack: 'The pack holds no scenario called "{name}".',
  packedScenarioTooLarge: 'This scenario is larger than the limit of {limit} MB.',
  notRecord: 'This is not the record of a game: it needs "record", "scenario" and "moves".',
  replayStopped: '{reason}',
  newerFormat:
    'This file is in format {found}, and this version of Hexwright reads format {known}. Open it with a newer version.',
  moreProblems: 'There are more problems than these {shown}. Mend some to see the rest.',

  tooLarge: 'This file is larger than the limit of {limit} MB.',
  tooDeep: 'Brackets nest more than {limit} deep here, which is the limit.',
  tooManyHexes: 'This board has {count} hexes. The limit is {limit}.',
  tooFarOut: 'The hex "{name}" is too far out. The limit for both coordinates is {limit} either side of 0.',
  tooManyNames:
    'There are {count} {sort, select, tokens {kinds of token} areas {regions and tags} values {named values in one rule or face} other {{sort}}}. The limit is {limit}.',
  tooManyRules: 'The overlays have {count} rules. The limit is {limit}.',

  commaMissing: 'A comma is missing before this.',
  colonMissing: 'A colon is missing between the key and this.',
  valueMissing: 'A value is missing before "{found}".',
  keyMissing: 'A key in double quotes is needed here, not "{found}". Look for a stray comma or a missing bracket.',
  strayMark: '"{found}" does not belong here. Look for a missing or extra bracket before it.',
  bracketUnclosed: 'The file ends before every bracket is closed. It may have been cut short.',
  textAfterEnd: 'The outermost bracket has closed, but the file goes on. Look for an extra closing bracket above.',
  quoteUnclosed: 'This text has no closing quote on its line. For a line break inside a text, write \\n.',
  commentUnclosed: 'This comment is never closed. End it with */.',
  badEscape: 'A backslash in this text starts nothing that JSON knows. For the backslash itself, write two.',
  controlCharacter: 'This text holds a tab or another control character. Remove it, or write a tab as \\t.',
  badNumber: '"{found}" is not a number as JSON writes them. Write plain digits, as in 12 or -3.',
  wrongQuotes: 'JSON needs straight double quotes (") here, not {found}. Word processors often change them.',
  oddSpace: 'There is an invisible character here ({found}), such as a non-breaking space. Type a plain space instead.',
  bareWord: '{found} needs double quotes around it. Only numbers, true, false and null go without.',
  innerQuotes:
    'The double quote before {found} ends the text too early. Inside a text or an expression, use single quotes.',
  duplicateKey: '"{name}" is given twice; it is also on line {line}. Remove or rename one of them.',
  reservedName: 'The name "{name}" is reserved. Pick another.',

  unknownKey: '"{name}" means nothing here.{choices, select, none {} other { What can go here: {choices}.}}',
  missingKey: '"{name}" is missing here.',
  wrongKind:
    '{field, select, none {This} other {"{field}"}} must be {expected, select, integer {a whole number} string {text in quotes} boolean {true or false} array {a list in square brackets} object {a table in curly brackets} integer_string {a whole number, or an expression in quotes} boolean_string {true, false, or an expression in quotes} boolean_integer_string {an expression in quotes, a whole number, true or false} object_string {text in quotes, or a table in curly brackets} null_string {text in quotes, or null} integer_null {a whole number, or null} other {a whole number, text, true, false, a list or a table}}, not {found}.',
  notAChoice: '{found} is not allowed here. Write {count, plural, one {{choices}} other {one of: {choices}}}.',
  respelled: '{found} is read as {meant}, which is the standard way to write it.',
  quotedNumber: 'Write this number without quotes: {number}.',
  outOfRange: '{field, select, none {This} other {"{field}"}} must be from {min} to {max}, not {found}.',
  tooFewItems: 'This needs at least {limit, plural, one {one entry} other {# entries}}.',
  tooManyItems: 'This can have at most {limit, plural, one {one entry} other {# entries}}.',
  repeatedItem: 'This list has {found} twice.',
  textTooLong: 'This is longer than the limit of {limit} characters.',
  badSpelling:
    '{found} is not {form, select, id {a usable id. Start with a letter, and use up to 64 letters (A to Z), digits, hyphens and underscores} identifier {a usable name. Start with a letter, and use up to 64 letters (A to Z) and digits} hex {a hex. Write its two coordinates, as in "2,-1"} corner {a corner. Write a hex and N or S, as in "2,-1,N"} edge {an edge. Write a hex and NE, E, SE, SW, W or NW, as in "2,-1,NE"} place {a place. Write a hex as "2,-1", a corner as "2,-1,N", or an edge as "2,-1,NE"} color {a color. Write # and six hex digits, as in "#b3372b"} language {a language code, such as "en", "es" or "pt-BR"} other {SVG path data, such as "M2 2h20v20z"}}.',
  unknownEffect:
    '{name, select, none {This names no effect} other {There is no effect called "{name}"}}. An effect is known by one key, such as "give", "place" or "if".',
  twoEffects:
    'This has both "{first}" and "{second}", which are two effects. Give each its own entry in the list{first, select, if {, or put "{second}" in the "do" of the "if"} other {}}.',
  unknownRuleShape: 'A rule needs one of these keys, to say what kind of rule it is: {choices}.',
  twoRuleShapes: 'This rule has both "{first}" and "{second}". Make it two rules.',

  noHexes: 'This board has no hexes yet.',
  placeTwice: '"{name}" and "{first}" are the same {kind}. Keep one of them.',
  playersTwice: 'An earlier layout is already for {players} players. Each count can have only one.',
  hexWithoutTerrain: 'This hex needs a terrain, or a region to be dealt one from.',
  unknownRegion: 'This board has no region called "{name}". Add that region, or pick another.',
  unknownFace: 'The token "{kind}" has no face called "{name}".',
  numberOnBarren: 'The terrain "{name}" takes no number. Remove the number, or change the terrain.',
  hexWithoutNumber: 'This hex will never produce: it has no number, and no region deals it one.',
  tooFewTerrains:
    'The region "{region}" has {needed, plural, one {# hex} other {# hexes}} to deal, but its table lists {listed, plural, =0 {no terrains} one {only # terrain} other {only # terrains}}. Add {difference}.',
  tooManyTerrains:
    'The region "{region}" has {needed, plural, one {# hex} other {# hexes}} to deal, but its table lists {listed, plural, one {# terrain} other {# terrains}}. {difference} will be left over.',
  tooFewNumbers:
    'The region "{region}" can have {needed, plural, one {# hex that needs} other {# hexes that need}} a number, but its table lists {listed, plural, =0 {no numbers} one {only # number} other {only # numbers}}. Add {difference}.',
  tooManyNumbers:
    'The region "{region}" has at most {needed, plural, one {# hex that needs} other {# hexes that need}} a number, but its table lists {listed, plural, one {# number} other {# numbers}}. {difference} will be left over.',
  orderMissing:
    'Numbers that are laid {numbering, select, spiral {in a spiral} other {row by row}} need an order. List them in the order that they are laid.',
  orderDisagrees:
    'The number {number} is in the order {inOrder, plural, one {once} other {# times}}, but the table of numbers counts {inTable}. Make them agree, or keep only the order.',
  offBoard:
    '{thing, select, robber {The robber} pirate {The pirate} harbor {This harbor} token {This token} other {This piece}} is not on the board.',
  startsOnWrongTerrain:
    'The {thing} cannot start on "{name}". Put it on {thing, select, pirate {water} other {land that it may enter}}.',
  mayStartOnWrongTerrain: 'The hex where the {thing} starts may be dealt "{name}", where it cannot stand.',
  startsFaceDown: 'The {thing} cannot start on a face-down hex.',
  harborInland: 'This harbor is inland. Move it to an edge between land and water.',
  harborAtSea: 'This harbor has no land beside it, so nobody can use it. Move it to a coast.',
  tooFewHarbors:
    'The board has {needed, plural, one {# random harbor} other {# random harbors}}, but the harbor table lists only {listed}.',
} as const;
