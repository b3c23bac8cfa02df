/** What changed between two playtests. */
import { canTellAbsence, LEAST_FOR_A_MEAN } from './findings.ts';
import { shareOf, Z_99 } from './intervals.ts';
import type { Mean, PlaytestFinding, Report, Share } from './report-types.ts';

interface Change {
  readonly before: number;
  readonly after: number;
  /** `after` less `before`, with a 99% interval: at 95%, one of so many measures would often differ by chance. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  /** The interval leaves out 0. */
  readonly clear: boolean;
}

/** `turns` and `leadChanges` are means; the others are shares. */
export type Difference = Change &
  (
    | { readonly measure: 'wins'; readonly seat: number }
    | { readonly measure: 'unfinished' | 'halfwayLeaderWins' | 'turns' | 'leadChanges' }
  );

export interface Comparison {
  /** Only what both playtests have enough games for. */
  readonly differences: readonly Difference[];
  /** The findings of the second alone, and of the first alone, but for those that the other may have missed by chance. */
  readonly gained: readonly PlaytestFinding[];
  readonly lost: readonly PlaytestFinding[];
}

function changeOf(before: number, after: number, below: number, above: number): Change {
  const difference = after - before;
  const [low, high] = [difference - below, difference + above];
  return { before, after, difference, low, high, clear: low > 0 || high < 0 };
}

/** Newcombe's interval. It takes the playtests as independent, which errs on the wide side for the same seeds. */
function betweenShares(first: Share, second: Share): Change[] {
  if (Math.min(first.of, second.of) < LEAST_FOR_A_MEAN) return [];
  const [a, b] = [first, second].map(({ count, of }) => shareOf(count, of, Z_99));
  const below = Math.hypot(b.share - b.low, a.high - a.share);
  return [changeOf(a.share, b.share, below, Math.hypot(b.high - b.share, a.share - a.low))];
}

/** When these are the two extremes of `among` means, the interval widens to allow for every pair (Bonferroni). */
export function betweenMeans(a: Mean, b: Mean, among = 2): Change[] {
  if (Math.min(a.of, b.of) < LEAST_FOR_A_MEAN) return [];
  // The normal tail falls at least as fast as exp(-z²/2).
  const z = Math.sqrt(Z_99 ** 2 + 2 * Math.log((among * (among - 1)) / 2));
  const reach = z * Math.sqrt(a.deviation ** 2 / a.of + b.deviation ** 2 / b.of);
  return [changeOf(a.mean, b.mean, reach, reach)];
}

export function unfinishedShare({ games, finished }: Report): Share {
  return shareOf(games - finished, games);
}

/** What a finding is about, whatever its figures. */
export function subjectOf(finding: PlaytestFinding): string {
  return JSON.stringify(finding, ['kind', 'rule', 'seat', 'area', 'id', 'direction', 'label', 'token', 'face', 'good']);
}

/** For a finding that rests on a threshold: the same share in another report. */
function counterpartIn(report: Report, finding: PlaytestFinding): Share | undefined {
  switch (finding.kind) {
    case 'favoredSeat':
    case 'handicappedSeat':
      return report.winShares[finding.seat];
    case 'stalls':
      return shareOf(report.unfinished.turnLimit, report.games);
    case 'runawayLeader':
      return report.lead.halfwayLeaderWins;
    case 'missingGood':
      return report.income.find(({ good }) => good === finding.good)?.missing;
    case 'unreachedArea':
      return report.areas.find(({ name }) => JSON.stringify(name) === JSON.stringify(finding.area))?.reached;
    default:
      return undefined;
  }
}

/** Two shares on either side of a threshold may still be all but equal. */
function setsApart(finding: PlaytestFinding, other: Report): boolean {
  if (finding.kind === 'deadRule' || finding.kind === 'unusedToken') return canTellAbsence(other);
  const counterpart = counterpartIn(other, finding);
  return !counterpart || betweenShares(finding.games, counterpart).some(({ clear }) => clear);
}

function findingsOnlyIn(report: Report, other: Report): PlaytestFinding[] {
  const shared = new Set(other.findings.map(subjectOf));
  return report.findings.filter((finding) => !shared.has(subjectOf(finding)) && setsApart(finding, other));
}

export function compareReports(before: Report, after: Report): Comparison {
  const seats = before.table.players === after.table.players ? [...before.wins.keys()] : [];
  const named = (measure: Exclude<Difference['measure'], 'wins'>, changes: Change[]): Difference[] =>
    changes.map((change) => ({ measure, ...change }));
  return {
    differences: [
      ...seats.flatMap((seat) =>
        betweenShares(before.winShares[seat], after.winShares[seat]).map(
          (change): Difference => ({ measure: 'wins', seat, ...change }),
        ),
      ),
      ...named('turns', betweenMeans(before.length.turns, after.length.turns)),
      ...named('unfinished', betweenShares(unfinishedShare(before), unfinishedShare(after))),
      ...named('leadChanges', betweenMeans(before.lead.changes, after.lead.changes)),
      ...named('halfwayLeaderWins', betweenShares(before.lead.halfwayLeaderWins, after.lead.halfwayLeaderWins)),
    ],
    gained: findingsOnlyIn(after, before),
    lost: findingsOnlyIn(before, after),
  };
}

export function isMean({ measure }: Difference): boolean {
  return measure === 'turns' || measure === 'leadChanges';
}
