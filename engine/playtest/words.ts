/** A report in plain words, for the site and the command line alike. */
import { type OptionTarget, optionTargetsOf } from '../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../scenario-schema/format/basics.ts';
import type { Resource } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { type Translate, titleFromId } from '../picture/terms.ts';
import type { Wording } from '../rulebook/wording.ts';
import { betweenMeans, type Comparison, type Difference, isMean, subjectOf } from './compare.ts';
import { LEAST_FOR_A_MEAN } from './findings.ts';
import type {
  AreaName,
  OddGame,
  PlaytestFinding,
  PlaytestNote,
  PointSource,
  Report,
  Share,
  StallCause,
} from './report-types.ts';
import type { Sweep, SweepRow } from './sweep.ts';

type Worded<T> = T & { readonly text: string };

/** A report as it is exported: each finding, note and odd game with its sentence. */
export interface WordedReport extends Report {
  readonly caveat: string;
  readonly findings: readonly Worded<PlaytestFinding>[];
  readonly notes: readonly Worded<PlaytestNote>[];
  readonly oddGames: readonly Worded<OddGame>[];
}

/** Whole percents would hide too much of a share this near to none or all, or of an interval this narrow. */
const FINE = 0.02;

export class PlaytestWords {
  /** `t` words the keys of this folder's catalog, and `w` names the things of the report's table. */
  constructor(
    private readonly t: Translate,
    readonly w: Wording,
  ) {}

  caveat(): string {
    return this.t('caveat');
  }

  /** "34% (31–37)". */
  share({ share, low, high }: Share): string {
    const fine = share < FINE || share > 1 - FINE || high - low < FINE;
    return this.t(fine ? 'fineShare' : 'share', { share: 100 * share, low: 100 * low, high: 100 * high });
  }

  /** "First seat". */
  seat(seat: number): string {
    return this.t('seat', { seat });
  }

  /** A label, as for a row of a table. */
  area(name: AreaName): string {
    return this.t('area.label', this.areaValues(name));
  }

  /** A face's text may be a whole sentence. */
  face(token: string, face: string): string {
    return this.w.face(token, face).replace(/\.$/, '');
  }

  pointSource(point: PointSource): string {
    if (point.source === 'rule') return this.w.rule(point.rule);
    const isAward = point.source === 'longestRoute' || point.source === 'largestArmy';
    return isAward ? this.w.terms.award(point.source) : this.t(`points.${point.source}`);
  }

  /** A clause, to follow a colon. */
  stall(cause: StallCause): string {
    return this.t(`stall.${cause}`);
  }

  finding(finding: PlaytestFinding): string {
    const { count, of } = finding.games;
    const values = { count, of, share: this.share(finding.games) };
    return this.t(`finding.${finding.kind}`, { ...values, ...this.subjectValues(finding) });
  }

  note(note: PlaytestNote): string {
    const key = `note.${note.kind}`;
    switch (note.kind) {
      case 'botWins':
        return this.t(key, { bot: note.bot, seats: note.seats, share: this.share(note.games) });
      case 'length':
        return this.t(key, { mean: note.mean, from: note.from, to: note.to });
      case 'rulesOff': {
        const titles = new Set(note.rules.map((rule) => this.t('quoted', { text: this.w.rule(rule) })));
        return this.t(key, { rules: this.w.list([...titles]) });
      }
      default:
        return this.t(key);
    }
  }

  oddGame(game: OddGame): string {
    return this.t(`odd.${game.kind}`, {
      turns: game.turns,
      ...('value' in game && { value: game.value }),
      ...(game.kind === 'stalled' && { cause: this.stall(game.cause) }),
      ...(game.kind === 'ruleError' && this.ruleValues(game.rule)),
    });
  }

  worded(report: Report): WordedReport {
    return {
      ...report,
      caveat: this.caveat(),
      findings: report.findings.map((finding) => ({ ...finding, text: this.finding(finding) })),
      notes: report.notes.map((note) => ({ ...note, text: this.note(note) })),
      oddGames: report.oddGames.map((game) => ({ ...game, text: this.oddGame(game) })),
    };
  }

  /** What a difference measures, as a label. */
  measure(difference: Difference): string {
    const seat = difference.measure === 'wins' ? this.seatInSentence(difference.seat) : '';
    return this.t(`measure.${difference.measure}`, { seat });
  }

  difference(difference: Difference): string {
    const scale = isMean(difference) ? 1 : 100;
    const { before, after, low, high } = difference;
    const sign = Math.sign(difference.difference);
    const [least, most] = sign < 0 ? [-high, -low] : [low, high];
    return this.t(`difference.${difference.measure}`, {
      seat: difference.measure === 'wins' ? this.seatInSentence(difference.seat) : '',
      way: sign < 0 ? 'down' : 'up',
      before: scale * before,
      after: scale * after,
      least: scale * least,
      most: scale * most,
    });
  }

  /** These are the words of the second version. `before` names what only the first has. */
  comparison({ differences, gained, lost }: Comparison, before: PlaytestWords = this): string[] {
    const clear = differences.filter((each) => each.clear).map((each) => this.difference(each));
    const none = this.t(differences.length === 0 ? 'comparison.tooFew' : 'comparison.same');
    return [
      ...(clear.length > 0 ? clear : [none]),
      ...gained.map((finding) => this.t('comparison.gained', { finding: this.finding(finding) })),
      ...lost.map((finding) => this.t('comparison.lost', { finding: before.finding(finding) })),
    ];
  }

  /** The title of an option to sweep. */
  option(key: string, scenario: Scenario): string {
    if (key === 'victoryPoints') return this.t('pointsToWin');
    const target = targetNamed(key, scenario);
    return target ? this.w.titleOr(target.option.title, target.name) : titleFromId(key.replaceAll('.', ' '));
  }

  optionValue(key: string, value: OptionValue, scenario: Scenario): string {
    if (typeof value === 'boolean') return this.t(value ? 'on' : 'off');
    if (typeof value !== 'string') return JSON.stringify(value);
    const option = targetNamed(key, scenario)?.option;
    if (option?.type === 'resource') return this.w.terms.resource(value as Resource);
    return option?.type === 'area' ? this.w.area(value) : this.w.titleOr(option?.choices?.[value], value);
  }

  sweep({ option, rows }: Sweep, scenario: Scenario): string[] {
    const named = ({ value }: SweepRow): string => this.optionValue(option, value, scenario);
    const title = this.option(option, scenario);
    const byLength = rows
      .filter(({ turns }) => turns.of >= LEAST_FOR_A_MEAN)
      .sort((a, b) => a.turns.mean - b.turns.mean);
    const [short, long] = [byLength[0], byLength.at(-1)];
    const [change] = long && long !== short ? betweenMeans(short.turns, long.turns, byLength.length) : [];
    const length =
      long && change?.clear
        ? this.t('sweep.length', {
            option: title,
            short: named(short),
            long: named(long),
            least: change.before,
            most: change.after,
          })
        : this.t(change ? 'sweep.sameLength' : 'comparison.tooFew', { option: title });
    // What every value shows is no matter of the option, and is said once.
    const everywhere = (finding: PlaytestFinding): boolean =>
      rows.every(({ findings }) => findings.some((other) => subjectOf(other) === subjectOf(finding)));
    const at = (row: SweepRow, finding: PlaytestFinding): string =>
      this.t(everywhere(finding) ? 'sweep.always' : 'sweep.at', {
        option: title,
        value: named(row),
        finding: this.finding(finding),
      });
    const findings = rows.flatMap((row, index) =>
      row.findings.filter((finding) => index === 0 || !everywhere(finding)).map((finding) => at(row, finding)),
    );
    return [length, ...findings];
  }

  private seatInSentence(seat: number): string {
    return this.w.terms.inSentence(this.seat(seat));
  }

  private areaValues(name: AreaName): Record<string, string> {
    if (name.by === 'compass') return { by: name.by, name: this.t('direction', { direction: name.direction }) };
    return { by: name.by, name: name.by === 'id' ? this.w.area(name.id) : name.label };
  }

  /** A fault may lie in a rule, in a token's face (`overlay/token.face`), or in a standard rule. */
  private ruleValues(key: string): Record<string, string> {
    if (this.w.rules.has(key)) return { culprit: 'rule', rule: this.w.rule(key) };
    const [, token] = /\/([^.]+)\./.exec(key) ?? [];
    return token && this.w.tokenTable(token)
      ? { culprit: 'token', rule: this.w.terms.token(token) }
      : { culprit: 'other', rule: '' };
  }

  private subjectValues(finding: PlaytestFinding): Record<string, string | number> {
    switch (finding.kind) {
      case 'ruleError':
        return { ...this.ruleValues(finding.rule), cause: finding.cause };
      case 'stalls':
        return { cause: this.stall(finding.cause), others: finding.games.count - finding.causeGames };
      case 'favoredSeat':
      case 'handicappedSeat':
        return { seat: this.seatInSentence(finding.seat) };
      case 'unreachedArea':
        return { area: this.t('area.inSentence', this.areaValues(finding.area)) };
      case 'deadRule':
        return { rule: this.w.rule(finding.rule) };
      case 'unusedToken':
        return {
          token: this.w.terms.token(finding.token),
          part: finding.face === undefined ? 'all' : 'face',
          face: finding.face === undefined ? '' : this.face(finding.token, finding.face),
        };
      case 'missingGood':
        return { good: this.w.terms.inSentence(this.w.terms.resource(finding.good)) };
      default:
        return {};
    }
  }
}

function targetNamed(key: string, { overlays = [] }: Scenario): OptionTarget | undefined {
  return overlays.flatMap(optionTargetsOf).find((target) => target.key === key || target.name === key);
}
