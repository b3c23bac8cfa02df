/** A report in plain words, for the site and the command line alike. */
import type { Resource } from '../../../scenario-schema/format/names.ts';
import type { Terms, Translate } from '../../picture/terms.ts';
import type { BalanceReport } from './report.ts';

export interface Remark {
  readonly tone: 'good' | 'bad' | 'plain';
  readonly text: string;
}

export interface Verdict {
  /** Rounded down, so that 100 means better than every shuffle. */
  readonly score: number | null;
  readonly headline: string;
  readonly summary: string;
  readonly remarks: readonly Remark[];
}

/** Each from this score up. */
const GRADES = { veryEven: 90, even: 65, ordinary: 35, uneven: 10, veryUneven: 0 };
/** A resource stands out when it is this far from its fair share, both in pips and as a part of that share. */
const NOTABLE_PIPS = 2.5;
const NOTABLE_SHARE = 0.2;
/** The lead of the best seat over the worst that is worth a warning, as a part of the best score. */
const NOTABLE_LEAD = 0.1;
/** A part is remarked on when it does better than no more than this share of the shuffles. */
const POOR_PERCENTILE = 15;
const REMARKED_PARTS = ['resourceClustering', 'numberClustering', 'cornerSpread', 'harborBalance'] as const;

export function shownScore(score: number | null): number | null {
  return score === null ? null : Math.floor(score);
}

export function productName(product: string, t: Translate, terms: Terms): string {
  return product === 'any' ? t('any') : terms.resource(product as Resource);
}

/** With their pips, the richest first. */
export function bestCorners({ corners }: BalanceReport, count: number): [string, number][] {
  return Object.entries(corners)
    .filter(([, pips]) => pips > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, count);
}

function resourceRemarks({ resources }: BalanceReport, t: Translate, terms: Terms): Remark[] {
  const shares = Object.entries(resources).filter(([product]) => product !== 'any');
  const remarks = shares
    .filter(
      ([, { pips, fairShare }]) => Math.abs(pips - fairShare) >= Math.max(NOTABLE_PIPS, NOTABLE_SHARE * fairShare),
    )
    .map(([product, { pips, fairShare }]): Remark => {
      const values = { resource: productName(product, t, terms), pips, fairShare };
      return { tone: 'bad', text: t(pips > fairShare ? 'remarks.rich' : 'remarks.poor', values) };
    });
  return remarks.length > 0 || shares.length < 2 ? remarks : [{ tone: 'good', text: t('remarks.fairShares') }];
}

function draftRemarks({ draft }: BalanceReport, t: Translate): Remark[] {
  if (!draft.complete) return [{ tone: 'bad', text: t('remarks.noRoom') }];
  const scores = draft.seats.map(({ score }) => score);
  const [best, worst] = [Math.max(...scores), Math.min(...scores)];
  if (best <= 0) return [];
  const lead = (best - worst) / best;
  const values = { first: scores.indexOf(best) + 1, last: scores.indexOf(worst) + 1, lead };
  return [
    lead < NOTABLE_LEAD
      ? { tone: 'good', text: t('remarks.closeDraft') }
      : { tone: 'bad', text: t('remarks.lead', values) },
  ];
}

/** `t` words the keys under `balanceWords` in this folder's catalog. */
export function verdictOf(report: BalanceReport, t: Translate, terms: Terms): Verdict {
  const { parts, shuffles, uncounted } = report;
  const score = shownScore(report.score);
  const [grade] = Object.entries(GRADES).find(([, least]) => score !== null && score >= least) ?? ['none'];
  const redPairs = parts.redPairs?.value ?? 0;
  const poorParts = REMARKED_PARTS.filter((name) => (parts[name]?.percentile ?? 100) <= POOR_PERCENTILE);
  const remarks: Remark[] = [
    ...(redPairs > 0 ? [{ tone: 'bad', text: t('remarks.redPairs', { count: redPairs }) } as const] : []),
    ...resourceRemarks(report, t, terms),
    ...draftRemarks(report, t),
    ...poorParts.map((name): Remark => ({ tone: 'bad', text: t(`remarks.${name}`) })),
    ...(uncounted > 0 ? [{ tone: 'plain', text: t('remarks.uncounted', { count: uncounted }) } as const] : []),
  ];
  const summary = score === null ? t('noScore') : t('score', { score, shuffles });
  return { score, headline: t(`grades.${grade}`), summary, remarks };
}
