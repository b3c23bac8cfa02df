/** Turns text into tokens. Rules and questions are read alike. */

import { disassemble } from 'es-hangul';
import type { Locale } from '../../_i18n/locales.ts';
import { KoreanReader } from './korean.ts';
import { englishStem, spanishStem } from './stems.ts';
import type { Words } from './words.ts';

export interface Token {
  readonly start: number;
  readonly end: number;
  /** The keys that type it, without case or accents. Half a Korean syllable is thus the start of its word. */
  readonly spelling: string;
  /** What its other forms share. */
  readonly term: string;
  readonly ignored: boolean;
}

/** A run of Hangul, a number or a rate such as 3:1, but no count such as ×2, or any other word. Longer ones are cut up, to bound the work. */
const RUN =
  /(\p{sc=Hangul}{1,40}-?)|(?<![×\d])\d{1,9}(?::\d{1,9})?|(?:(?!\p{sc=Hangul})[\p{L}\p{M}]){1,40}(?:['’][a-z]{1,2}\b)?/giu;
const HANGUL = /\p{sc=Hangul}/u;

export function isHangul(text: string): boolean {
  return HANGUL.test(text);
}

function spellingOf(word: string): string {
  if (isHangul(word)) return disassemble(word.normalize('NFC'));
  return word
    .toLowerCase()
    .replace(/['’]s$/, '')
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '');
}

export class Reader {
  private readonly korean: KoreanReader;
  private readonly stem: (word: string) => string;
  private readonly ignored: ReadonlySet<string>;
  private readonly texts = new Map<string, readonly Token[]>();
  private readonly runs = new Map<string, readonly Token[]>();

  constructor(locale: Locale, { ignored, synonyms, known }: Words) {
    const words = [...synonyms.flat().flatMap((phrase) => phrase.split(' ')), ...known, ...ignored];
    this.korean = new KoreanReader(words.filter(isHangul));
    this.stem = locale === 'es' ? spanishStem : englishStem;
    this.ignored = new Set(ignored.map((word) => (isHangul(word) ? word : spellingOf(word))));
  }

  read(text: string): readonly Token[] {
    const tokens = this.texts.get(text) ?? [...text.matchAll(RUN)].flatMap((run) => this.readRun(run));
    this.texts.set(text, tokens);
    return tokens;
  }

  /** Call it with the terms of the rules, once they have all been read. */
  learn(terms: Iterable<string>): void {
    for (const term of terms) if (isHangul(term)) this.korean.learn(term);
  }

  private readRun({ 0: run, 1: hangul, index, input }: RegExpExecArray): Token[] {
    const attached = /[\w)]/.test(input[index - 1] ?? '');
    const key = attached ? `+${run}` : run;
    const tokens = this.runs.get(key) ?? (hangul ? this.readHangul(run, attached) : [this.readWord(run)]);
    this.runs.set(key, tokens);
    return tokens.map(({ start, end, spelling, term, ignored }) => ({
      start: index + start,
      end: index + end,
      spelling,
      term,
      ignored,
    }));
  }

  private readWord(word: string): Token {
    const spelling = spellingOf(word);
    return { start: 0, end: word.length, spelling, term: this.stem(spelling), ignored: this.ignored.has(spelling) };
  }

  private readHangul(run: string, attached: boolean): Token[] {
    return this.korean.read(run, attached).map((piece) => ({
      ...piece,
      spelling: spellingOf(run.slice(piece.start, piece.end).replace('-', '')),
      ignored: this.ignored.has(piece.term) || piece.term === '-',
    }));
  }
}
