/** The few shapes of sentence that every change is told in. */
import type { Text } from '../../../scenario-schema/format/basics.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { type Phrases, type Say, sayerOf } from '../../../scenario-schema/wording/phrases.ts';
import type { Translate } from '../../picture/terms.ts';
import { type Catalogs, translatorOf } from '../../rulebook/voice.ts';
import { differences } from './differences.ts';
import type { ToldChange } from './report-types.ts';

export interface ChangeCatalogs extends Catalogs {
  readonly changes: Catalogs['terms'];
  /** The labels of the file format. */
  readonly vocabulary: Phrases;
}

export type Pair<T> = readonly [before: T, after: T];

export function both<From, To>([before, after]: Pair<From>, convert: (value: From, side: 0 | 1) => To): Pair<To> {
  return [convert(before, 0), convert(after, 1)];
}

export class Teller {
  readonly t: Translate;
  readonly say: Say;
  readonly language: string;

  constructor(readonly catalogs: ChangeCatalogs) {
    this.language = catalogs.language;
    this.t = translatorOf(catalogs.changes, catalogs.language);
    this.say = sayerOf(catalogs.vocabulary);
  }

  list(items: readonly (string | number)[]): string {
    return new Intl.ListFormat(this.language).format(items.map(String));
  }

  /** A part of something, as in "Costs › City › Ore". */
  within(...labels: readonly string[]): string {
    return labels.filter(Boolean).join(' › ');
  }

  quoted(text: string): string {
    return this.t('quoted', { text });
  }

  told(key: string, values: Parameters<Translate>[1] = {}, affects: ToldChange['affects'] = 'play'): ToldChange {
    return { affects, sentence: this.t(key, values) };
  }

  /** Of two values that are already worded. A side that has none is undefined. */
  value(label: string, [before, after]: Pair<string | undefined>, affects?: ToldChange['affects']): ToldChange[] {
    if (before === after) return [];
    const key = before === undefined ? 'set' : after === undefined ? 'unset' : 'changed';
    return [this.told(key, { label, before: before ?? '', after: after ?? '' }, affects)];
  }

  /** A table of counts, in which a missing row is 0. */
  counts(label: string, tables: Pair<object | undefined>, nameOf: (key: string) => string): ToldChange[] {
    const rows = differences<number>(...both(tables, (table) => ({ ...table })))
      .filter(({ before = 0, after = 0 }) => before !== after)
      .map(({ key, before = 0, after = 0 }) => this.t('row', { name: nameOf(key), before, after }));
    return rows.length === 0 ? [] : [this.told('rows', { label, rows: rows.join('; ') })];
  }

  /** In the reader's language if it differs there, else in the first in which it does. `fill` puts in live values. */
  text(
    label: string,
    texts: Pair<Text | undefined>,
    fill = (text: string, _side: 0 | 1): string => text,
  ): ToldChange[] {
    const languages = texts.flatMap((text) => (typeof text === 'object' ? Object.keys(text) : []));
    const language = [this.language, ...languages].find((each) => textIn(texts[0], each) !== textIn(texts[1], each));
    if (language === undefined) return [];
    const [before, after] = both(texts, (text, side) => fill(textIn(text, language), side) || undefined);
    const key = before === undefined ? 'textAdded' : after === undefined ? 'textRemoved' : 'reworded';
    const labeled = language === this.language ? label : `${label} (${this.nameOfLanguage(language)})`;
    return [{ ...this.told(key, { label: labeled }, 'wording'), before, after }];
  }

  private nameOfLanguage(tag: string): string {
    return new Intl.DisplayNames(this.language, { type: 'language' }).of(tag.split('-')[0]) ?? tag;
  }
}
