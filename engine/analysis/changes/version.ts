/** One side of a comparison: what it calls its things, and what its settings and options come to. */
import { type OptionTarget, optionTargetsOf } from '../../../scenario-schema/check/options.ts';
import type { OptionValue } from '../../../scenario-schema/format/basics.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { SETTING_FIELDS } from '../../../scenario-schema/format/setting-fields.ts';
import { isError } from '../../../scenario-schema/problems/finding.ts';
import { validateScenario } from '../../../scenario-schema/read/validate.ts';
import { type Terms, titleFromId } from '../../picture/terms.ts';
import { voiceOf } from '../../rulebook/voice.ts';
import { type Voice, Wording } from '../../rulebook/wording.ts';
import { type Figures, figuresOf } from '../../setup/figures.ts';
import { wordOption } from '../../setup/option-text.ts';
import { unlessRefused } from '../../setup/setup-error.ts';
import { settingLabel, settingValue } from './setting-words.ts';
import type { Teller } from './teller.ts';

function isFigure(target: OptionTarget | undefined): boolean {
  return target?.option.type === 'number' || target?.option.type === 'boolean';
}

export class Version {
  readonly w: Wording;
  readonly terms: Terms;
  /** By `overlay.name`. */
  readonly targets: ReadonlyMap<string, OptionTarget>;
  /** What the file gives each option, defaults included. */
  readonly options: Readonly<Record<string, OptionValue>>;
  private readonly voice: Voice;
  private sound?: boolean;
  private figures?: Figures[];

  /** The scenario need only fit the schema. */
  constructor(
    readonly scenario: Scenario,
    private readonly teller: Teller,
  ) {
    const targets = (scenario.overlays ?? []).flatMap(optionTargetsOf);
    const stated = new Map(Object.entries(scenario.options ?? {}));
    this.targets = new Map(targets.map((target) => [target.key, target]));
    this.options = Object.fromEntries(
      targets.map(({ key, name, option }) => [key, stated.get(key) ?? stated.get(name) ?? option.default ?? []]),
    );
    this.voice = voiceOf(teller.catalogs, scenario);
    this.terms = this.voice.terms;
    this.w = this.onLayout(0);
  }

  /** It has no error, so it can be set up. */
  get isSound(): boolean {
    this.sound ??= !validateScenario(this.scenario).some(isError);
    return this.sound;
  }

  onLayout(layoutIndex: number): Wording {
    const told = Object.entries(this.options).map(([key, value]): [string, OptionValue] => {
      const isExpression = typeof value === 'string' && isFigure(this.targets.get(key));
      return [key, isExpression ? this.figure(value, ({ options }) => options[key]) : value];
    });
    return new Wording(this.voice, this.scenario, { layoutIndex, options: Object.fromEntries(told) });
  }

  /** A figure or a switch. An expression is told by what it comes to for each number of players. */
  figure(written: unknown, worked?: (figures: Figures) => unknown): string {
    if (typeof written === 'boolean') return this.teller.t(written ? 'on' : 'off');
    if (typeof written !== 'string') return `${written}`;
    const seated = new Map<unknown, number[]>();
    for (const figures of worked ? this.everyTable() : []) {
      const value = worked?.(figures);
      seated.set(value, [...(seated.get(value) ?? []), figures.players]);
    }
    if (seated.size === 0) return this.teller.quoted(written);
    if (seated.size === 1) return this.figure([...seated.keys()][0]);
    const parts = [...seated].map(([value, counts]) => `${this.figure(value)} (${this.terms.players(counts)})`);
    return parts.join(' / ');
  }

  /** Of an option or a setting, named in any way that a table may name it. */
  labelOf(key: string): string {
    const target = this.targetNamed(key);
    if (target) return this.w.titleOr(target.option.title, target.name);
    const field = SETTING_FIELDS.find((each) => each.key === key);
    return field ? settingLabel(field, this.w, this.teller) : titleFromId(key);
  }

  /** An author's title may be a whole phrase, which would run into the sentence. */
  subjectOf(key: string): string {
    const title = this.labelOf(key);
    return this.targetNamed(key) ? this.teller.t('a.options', { title }) : title;
  }

  valueOf(key: string, value: OptionValue, worked?: (figures: Figures) => unknown): string {
    const target = this.targetNamed(key);
    const field = SETTING_FIELDS.find((each) => each.key === key);
    if (!target && field) return settingValue(field, value, this.w) ?? this.figure(value, worked);
    if (!target?.overlay) return JSON.stringify(value);
    if (isFigure(target)) return this.figure(value, worked);
    const { overlay, name, option } = target;
    // A draft may hold a value that its option does not allow, and that has no name.
    if (option.type === 'resource' && !this.isSound) return JSON.stringify(value);
    return wordOption(name, overlay, { [target.key]: value }, this.w.optionWords) ?? '';
  }

  private targetNamed(key: string): OptionTarget | undefined {
    if (SETTING_FIELDS.some((field) => field.key === key)) return this.targets.get(key);
    return this.targets.get(key) ?? [...this.targets.values()].find(({ name }) => name === key);
  }

  private everyTable(): Figures[] {
    const counts = this.isSound ? playerCountsOf(this.scenario) : [];
    this.figures ??= unlessRefused(() => counts.map((players) => figuresOf(this.scenario, { players }))) ?? [];
    return this.figures;
  }
}
