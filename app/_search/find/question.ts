/** Works out what the words of a question may stand for. */
import type { Lexicon } from '../language/lexicon.ts';
import type { Token } from '../language/reader.ts';

/** One word of a question: the keys of the index that would answer it, each with how surely, up to 1. */
export interface Want {
  readonly token: Token;
  readonly keys: ReadonlyMap<string, number>;
}

const SURE = { word: 1, synonym: 0.85, completion: 0.9, longerWord: 0.45, general: 0.7 } as const;

interface Guess {
  readonly token: Token;
  readonly completions: readonly Token[];
}

function guess(token: Token, unfinished: boolean, lexicon: Lexicon): Guess {
  const { spelling, start, end } = token;
  const completions = unfinished && !/\d/.test(spelling) ? lexicon.completions(spelling) : [];
  if (lexicon.knows(token) || completions.length > 0) return { token, completions };
  const meant = (unfinished ? lexicon.beforeParticle(spelling) : undefined) ?? lexicon.correction(spelling);
  if (meant) return { token: { ...meant, start, end }, completions: [] };
  return { token, completions: spelling.length > 3 ? lexicon.completions(spelling) : [] };
}

export function wantsOf(question: string, lexicon: Lexicon): Want[] {
  const typed = lexicon.reader.read(question);
  const guesses = typed.map((token) => {
    // A question word is taken as it stands, unless it is all that there is so far: "do" may become "dock".
    const unfinished = token.end === question.length && (typed.length === 1 || !token.ignored);
    // One key after a Korean word starts its particle, and not every word with that letter.
    const isStray = typed.length > 1 && token.spelling.length === 1 && !/\d/.test(token.spelling);
    return isStray ? { token: { ...token, ignored: true }, completions: [] } : guess(token, unfinished, lexicon);
  });
  const phrases = lexicon.synonyms.findIn(guesses.map(({ token }) => token));
  const wants = guesses.map(({ token, completions }): Want => {
    const keys = new Map<string, number>();
    const offer = (key: string, sureness: number): unknown => keys.set(key, Math.max(sureness, keys.get(key) ?? 0));
    if (!token.ignored) offer(token.term, SURE.word);
    for (const { meaning, tokens } of phrases) {
      const bearers = tokens.some(({ ignored }) => !ignored) ? tokens.filter(({ ignored }) => !ignored) : [tokens[0]];
      if (!bearers.includes(token)) continue;
      offer(meaning, SURE.synonym);
      for (const term of lexicon.moreGeneral(meaning)) offer(term, SURE.general);
    }
    const sureness = lexicon.knows(token) && !token.ignored ? SURE.longerWord : SURE.completion;
    for (const completion of completions) {
      offer(completion.term, sureness);
      for (const { meaning } of lexicon.synonyms.findIn([completion])) offer(meaning, sureness * SURE.synonym);
    }
    return { token, keys };
  });
  return wants.filter(
    ({ token, keys }, at) => keys.size > 0 && wants.findIndex((other) => other.token.term === token.term) === at,
  );
}
