/** Faults of a Pioneers map, and what a conversion cannot carry: `game` on the way in, and `lost` on the way out. */
export const CONVERT_MESSAGES = {
  notPioneers: 'This is not a Pioneers map, which is plain text with lines such as "title" and "map".',
  pioneersNotScenario: 'This is a Pioneers map, not a scenario. Convert it, or open it as a file on the site.',
  gameUnknownKeyword: 'Pioneers has no keyword "{found}".',
  gameKeywordTwice: '"{keyword}" is given twice. This later one counts.',
  gameObsolete: '"{keyword}" has no meaning in today’s Pioneers, and is left out.',
  gameTakesNoValue: '"{keyword}" holds whenever its line is there, so "{found}" after it changes nothing.',
  gameBadValue:
    '"{keyword}" needs {form, select, corner {a column, a row and a corner} list {whole numbers with commas between them} other {one whole number}}, not "{found}".',
  gameLacks: 'A Pioneers map needs "{keyword}", which is missing or empty here.',
  gameMapUnclosed: 'The map never ends: a line with only a dot must follow its rows. The file may have been cut short.',
  gameMapTooLarge: 'The map passes the limit here: {hexes, number} hexes, in {across} rows and columns.',
  gameEmptyRow: 'This empty line counts as a row of the map, as it does in Pioneers. If that is not meant, remove it.',
  gameStrayMark: '"{found}" is no hex. It is skipped as in Pioneers, so the rest of its row moves west.',
  gameLandWithoutIndex: 'The land "{found}" needs an index after its letter: its turn when the numbers are laid.',
  gameIndexTwice: 'An earlier hex has the same index as "{found}". Give each its own.',
  gameBadHarbor: '"{found}" is no harbor that can be played. Its kind is one of ? b g o w l, and its direction 0 to 5.',
  gameHarborTwice: 'This harbor shares its edge with another, and is left out.',
  gamePirateTwice: 'An earlier hex is also marked for the pirate. This later one counts.',
  gamePirateUnused: 'The pirate’s start is left out, since the map does not use the pirate.',
  gameCornerOffMap: 'This corner is not on the map, so the line is left out.',
  gameFigureChanged: '"{keyword}" comes to {found}, which a scenario cannot have. It is now {used}.',
  gameFigureAssumed: '"{keyword}" is missing. It is now {used}.',
  gameSpareChits:
    '{count, plural, one {The last number of the list reaches no hex, and is} other {The last # numbers of the list reach no hex, and are}} left out.',
  gameChitAtSea: 'This sea hex takes the number {number}, which is left out.',
  gameOddChit: 'This hex takes the number {number}, which never pays. It is left without a number.',
  gameDesertsStay: 'The deserts are not shuffled, since some land has no usable number.',
  gameOtherPath: 'After a shuffle, the numbers are laid row by row here, and not along the path of the map’s indexes.',
  gameBridges:
    'Bridges ({count} for each player) are left out, and with them the right to settle just across water from another building.',
  gameWalls: 'City walls ({count} for each player) are left out. Here they come only with Cities & Knights.',
  gameCoastOnFrame: 'Here ships may also follow a coast where the map has no sea hex.',
  gameSevens: 'Rolling a 7 again is left out: every 7 counts.',
  gameLateVictory: 'A player wins as soon as they have the points, and not only when their turn ends.',
  gameDiceDeck:
    'The dice deck holds each of the 36 rolls once, and is used up. The map has {decks} of each, and reshuffles with {left} left.',
  gameBonusChanged: 'The island bonus is now {used}, with the last value for every further island.',
  tooLargeForPioneers:
    'This board takes {columns} columns and {rows} rows, and Pioneers loads at most {limit} of each.',
  lostPlayerCounts: 'The map is for exactly {players} players. Other counts need a map each.',
  lostKnights: 'Cities & Knights is left out. The map plays with the base game’s cards.',
  lostOverlay: 'The rules of "{name}" are left out.',
  lostIslandAreas:
    'The island bonus is paid for every island on which a player has no building, and not by marked area.',
  lostIslandChits:
    'The island bonus never runs out, while the scenario has {count, plural, one {one chit} other {# chits}} for it.',
  lostSetting:
    '{name, select, costs {Prices are the standard ones.} handLimit {The hand limit is the standard one.} tradeRates {Trade rates are the standard ones.} robber {The robber is in play.} longestRoute {The longest route is awarded by the standard rule.} largestArmy {The largest army is awarded by the standard rule.} founding {Players start with two settlements, by the standard rule.} bank {The bank holds as many of every resource as of its most plentiful one.} pirateOnFrame {The pirate cannot be moved onto the frame.} other {Nobody builds between turns.}} Pioneers has no setting for this.',
  lostTerrain:
    '"{name}" becomes {used, select, forest {forest} hills {hills} pasture {pasture} fields {fields} mountains {mountains} gold {gold} desert {desert} other {sea}}.',
  lostDealing: 'The map holds the one board that this seed deals. Pioneers cannot shuffle as the scenario does.',
  lostNumbering: 'The numbers keep the order of this seed’s board, and nothing keeps 6 and 8 apart after a shuffle.',
  lostConstraints: 'Pioneers shuffles without the region’s constraints.',
  lostFaceDown:
    '{count, plural, one {A hex that is hidden at first lies} other {# hexes that are hidden at first lie}} open from the start.',
  lostIdleLand:
    '{count, plural, one {A hex without a number gets} other {# hexes without a number get}} a 7, which never pays.',
  lostRobberStart: 'The robber starts on the first desert, or off the board if there is none.',
  lostPirateStart: 'The pirate starts off the board: in Pioneers it can only start on a sea hex.',
  lostHarbor: 'This harbor is left out: in Pioneers each harbor needs a sea hex to itself.',
  seaAdded: '{count, plural, one {A sea hex is added to hold a harbor} other {# sea hexes are added to hold harbors}}.',
  lostFrame: 'Ships cannot follow a coast that lies on the frame.',
  lostTokens: '{count, plural, one {A token on the board is} other {# tokens on the board are}} left out.',
  lostPieces: 'The pieces and cards that players start with are left out.',
  lostExamples: 'Examples and rulings are left out.',
  lostTranslations: 'The title and the description are written in one language.',
} as const;
