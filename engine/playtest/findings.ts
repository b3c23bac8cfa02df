/** What a playtest's measures support saying. A claim about a share rests on the whole of its interval. */
import { sumOf } from '../../scenario-schema/sum.ts';
import { shareOf } from './intervals.ts';
import type { Measures, PlaytestFinding, PlaytestNote, Share } from './report-types.ts';

/** How far from an even share a seat may win. */
export const SEAT_TOLERANCE = 0.05;
/** What happens in fewer games than this hardly happens. */
const RARE = 0.05;
const TOLERATED_STALLS = 0.01;
/** How far from an even share towards certainty the leader at half time may win. */
const RUNAWAY = 0.75;
/** Fewer values than this tell nothing of their spread. */
export const LEAST_FOR_A_MEAN = 30;

/** Whether enough games ran their course for an absence to mean something. One that was cut short had no chance. */
export function canTellAbsence({ finished, unfinished, stalls }: Measures): boolean {
  const whole = finished + unfinished.turnLimit - stalls.stillScoring;
  return shareOf(0, whole).high < RARE;
}

/** Which seat wins says something of the scenario only when all play alike. */
function hasMixedBots({ table }: Measures): boolean {
  return new Set(table.bots).size > 1;
}

function stoppedGames({ oddGames, errors, unfinished, games }: Measures): PlaytestFinding[] {
  return oddGames.flatMap((odd): PlaytestFinding[] => {
    if (odd.kind === 'noRoomToFound')
      return [{ kind: odd.kind, games: shareOf(unfinished.noRoomToFound, games), game: odd.index }];
    if (odd.kind !== 'ruleError') return [];
    const { kind, rule, cause, index } = odd;
    return [{ kind, rule, cause, games: shareOf(errors[rule], games), game: index }];
  });
}

function stalledGames({ oddGames, stalls, unfinished, games }: Measures): PlaytestFinding[] {
  const share = shareOf(unfinished.turnLimit, games);
  const [commonest] = oddGames
    .filter((odd) => odd.kind === 'stalled')
    .sort((a, b) => stalls[b.cause] - stalls[a.cause]);
  // Wilson's lower bound is too bold for a single case.
  if (share.count < 2 || share.low <= TOLERATED_STALLS) return [];
  const { cause, index } = commonest;
  return [{ kind: 'stalls', cause, causeGames: stalls[cause], games: share, game: index }];
}

function unevenSeats(measures: Measures): PlaytestFinding[] {
  const even = 1 / measures.table.players;
  if (hasMixedBots(measures) || sumOf(measures.wins) < LEAST_FOR_A_MEAN) return [];
  const seats = measures.winShares.map((games, seat) => ({ seat, games }));
  const favored = seats.filter(({ games }) => games.low > even + SEAT_TOLERANCE);
  const others = seats.filter((each) => !favored.includes(each));
  const left = sumOf(others.map(({ games }) => games.count));
  // What a favored seat takes from all the others alike is one fault, not one for each of them.
  const handicapped = others.filter(
    ({ games }) =>
      games.high < even - SEAT_TOLERANCE && shareOf(games.count, left).high < 1 / others.length - SEAT_TOLERANCE,
  );
  return [
    ...favored.map((each) => ({ kind: 'favoredSeat' as const, ...each })),
    ...handicapped.map((each) => ({ kind: 'handicappedSeat' as const, ...each })),
  ];
}

/** An area that lies within another such area is not named again, unless it alone was never reached. */
function unreachedAreas({ areas }: Measures): PlaytestFinding[] {
  const rare = areas.filter(({ reached }) => reached.high < RARE);
  return rare
    .filter(
      (area) =>
        !rare.some(
          (other) =>
            other.hexes.length > area.hexes.length &&
            (other.reached.count === 0 || area.reached.count > 0) &&
            area.hexes.every((hex) => other.hexes.includes(hex)),
        ),
    )
    .map(({ name, hexes, reached }) => ({ kind: 'unreachedArea', area: name, hexes, games: reached }));
}

function deadRules({ ruleUse, errors }: Measures): PlaytestFinding[] {
  return ruleUse
    .filter(({ rule, inPlay, unseen, games }) => inPlay && !unseen && games.count === 0 && !(rule in errors))
    .map(({ rule, games }) => ({ kind: 'deadRule', rule, games }));
}

function unusedTokens({ faces }: Measures): PlaytestFinding[] {
  const usable = faces.filter(({ count, hasEffects }) => count > 0 && hasEffects);
  return [...new Set(usable.map(({ token }) => token))].flatMap((token): PlaytestFinding[] => {
    const own = usable.filter((each) => each.token === token);
    const unused = own.filter(({ times }) => times === 0);
    if (unused.length === own.length) return [{ kind: 'unusedToken', token, games: unused[0].games }];
    return unused.map(({ face, games }) => ({ kind: 'unusedToken', token, face, games }));
  });
}

function missingGoods({ income }: Measures): PlaytestFinding[] {
  return income
    .filter(({ missing }) => missing.low > 0.5)
    .map(({ good, missing }) => ({ kind: 'missingGood', good, games: missing }));
}

function runawayLeader(measures: Measures): PlaytestFinding[] {
  const even = 1 / measures.table.players;
  const games = measures.lead.halfwayLeaderWins;
  const runsAway = !hasMixedBots(measures) && games.of >= LEAST_FOR_A_MEAN && games.low > even + RUNAWAY * (1 - even);
  return runsAway ? [{ kind: 'runawayLeader', games }] : [];
}

export function findingsOf(measures: Measures): PlaytestFinding[] {
  const absences = canTellAbsence(measures) ? [unreachedAreas, deadRules, unusedTokens, missingGoods] : [];
  return [stoppedGames, stalledGames, unevenSeats, ...absences, runawayLeader].flatMap((find) => find(measures));
}

function seatNotes(measures: Measures): PlaytestNote[] {
  const { table, wins, winShares } = measures;
  const won = sumOf(wins);
  if (won === 0) return [];
  if (hasMixedBots(measures)) {
    const byBot = [...new Set(table.bots)].map((bot): PlaytestNote => {
      const own = wins.filter((_, seat) => table.bots[seat] === bot);
      return { kind: 'botWins', bot, seats: own.length, games: shareOf(sumOf(own), won) };
    });
    return [{ kind: 'mixedBots' }, ...byBot];
  }
  const even = 1 / table.players;
  const isEven = ({ low, high }: Share): boolean => low >= even - SEAT_TOLERANCE && high <= even + SEAT_TOLERANCE;
  if (winShares.every(isEven)) return [{ kind: 'evenSeats' }];
  return unevenSeats(measures).length === 0 ? [{ kind: 'seatsUndecided' }] : [];
}

export function notesOf(measures: Measures): PlaytestNote[] {
  const { length, table, ruleUse } = measures;
  const notes = seatNotes(measures);
  if (length.turns.of >= LEAST_FOR_A_MEAN)
    notes.push({ kind: 'length', mean: length.turns.mean, from: length.p10, to: length.p90 });
  if (!canTellAbsence(measures)) notes.push({ kind: 'fewGames' });
  if (table.bots.every((bot) => bot === 'random')) notes.push({ kind: 'randomBots' });
  const rules = ruleUse.filter(({ inPlay }) => !inPlay).map(({ rule }) => rule);
  if (rules.length > 0) notes.push({ kind: 'rulesOff', rules });
  return notes;
}
