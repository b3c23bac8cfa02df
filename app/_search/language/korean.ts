/** Cuts a run of Hangul into words, and drops their particles and endings. Spaces are not relied on. */
import { verbForms } from './korean-verbs.ts';

export interface Piece {
  readonly start: number;
  readonly end: number;
  /** A noun as it stands, or a verb's stem and a hyphen. */
  readonly term: string;
}

/** Particles, endings, and the forms of 하다, 되다 and 이다. Any number may follow a word. */
const TAILS = new Set([
  ...`이 가 은 는 을 를 의 에 에서 에게 한테 께 로 으로 와 과 랑 이랑 도 만 씩 당 들 뿐 마다 부터 까지 보다 처럼 끼리 밖에 째
    든 든지 라도 란 라 대로 요 나 야 다 고 게 지 죠 기 면 며 서 어 아 여 었 았 였 으 음 니 니다 니까 습 까 냐 던 데 려 러 자 세요
    므로 도록 거나 더라도 지만 는지 겠 입 인 일 임 예 에요 시키 시킵 시킨 시킬 시켜 시켰`.split(/\s+/),
  ...verbForms('하'),
  ...verbForms('되'),
]);

/** The cheapest reading wins. An unknown word costs more than several known ones, and a little more by its length. */
const COST = { word: 1, shortWord: 1.6, learned: 2, tail: 0.7, unknown: 3 } as const;
const LONGEST_WORD = 8;

interface Reading {
  readonly cost: number;
  readonly pieces: readonly Piece[];
}

export class KoreanReader {
  private readonly lexicon = new Map<string, { readonly term: string; readonly cost: number }>();

  /** Of two words with the same form, a noun wins, and else the earlier. */
  constructor(words: readonly string[]) {
    const add = (form: string, term: string): void => {
      if (!this.lexicon.has(form)) this.lexicon.set(form, { term, cost: form.length > 1 ? COST.word : COST.shortWord });
    };
    const verbs = words.filter((word) => word.endsWith('-'));
    const nouns = new Set(words.filter((word) => word.length > 1 && !verbs.includes(word)));
    // A compound is read as its parts, since people write it both with a space and without.
    const isCompound = (word: string): boolean =>
      [...word].some((_, at) => nouns.has(word.slice(0, at)) && nouns.has(word.slice(at)));
    for (const word of words) if (!isCompound(word)) add(word, word);
    for (const verb of verbs) add(verb.slice(0, -1), verb);
    for (const verb of verbs) for (const form of verbForms(verb.slice(0, -1))) add(form, verb);
  }

  /** A word met in the rules, which can then be found in a question that has no spaces. */
  learn(word: string): void {
    if (word.length > 1 && !this.lexicon.has(word)) this.lexicon.set(word, { term: word, cost: COST.learned });
  }

  /** `attached`: it follows a number or a foreign word, and so may start with a particle. */
  read(run: string, attached: boolean): readonly Piece[] {
    const best: Reading[] = [{ cost: 0, pieces: [] }];
    for (let end = 1; end <= run.length; end++) {
      best[end] = { cost: Number.POSITIVE_INFINITY, pieces: [] };
      for (let start = Math.max(0, end - LONGEST_WORD); start < end; start++) {
        const form = run.slice(start, end);
        const isTail = (start > 0 || attached) && TAILS.has(form);
        const { term, cost } = this.lexicon.get(form) ?? { term: form, cost: COST.unknown + form.length };
        const total = best[start].cost + (isTail ? COST.tail : cost);
        if (total >= best[end].cost) continue;
        best[end] = {
          cost: total,
          pieces: isTail ? best[start].pieces : [...best[start].pieces, { start, end, term }],
        };
      }
    }
    return best[run.length].pieces;
  }
}
