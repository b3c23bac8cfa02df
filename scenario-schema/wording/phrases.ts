/** Translations by their English, for wording that is declared in English beside the code that it describes. */
export type Phrases = Readonly<Record<string, string>>;

export type Say = (english: string) => string;

/** The schema joins a label or a help text to another, as in "Cost. How many are paid." Gives the two, and the joint. */
export function splitPhrase(english: string, isKnown: (part: string) => boolean): [string, string, string] | undefined {
  for (const { index } of english.matchAll(/\. /g)) {
    const [head, rest] = [english.slice(0, index), english.slice(index + 2)];
    if (!isKnown(rest)) continue;
    if (isKnown(head)) return [head, '. ', rest];
    if (isKnown(`${head}.`)) return [`${head}.`, ' ', rest];
  }
  return undefined;
}

export function sayerOf(phrases: Phrases): Say {
  const isKnown = (english: string): boolean => Object.hasOwn(phrases, english);
  return (english) => {
    if (isKnown(english)) return phrases[english];
    const parts = splitPhrase(english, isKnown);
    return parts ? phrases[parts[0]] + parts[1] + phrases[parts[2]] : english;
  };
}

/** A copy of plain data, with the text under each of these keys passed through `say`. */
export function reworded<T>(data: T, keys: readonly string[], say: Say): T {
  const reword = (value: unknown): unknown =>
    typeof value === 'string' ? say(value) : Array.isArray(value) ? value.map(reword) : value;
  return JSON.parse(JSON.stringify(data), (key, value) => (keys.includes(key) ? reword(value) : value));
}

/** All the English that `write` asks for, in order and once each. */
export function phrasesOf(write: (say: Say) => unknown): string[] {
  const asked = new Set<string>();
  write((english) => {
    if (english) asked.add(english);
    return english;
  });
  return [...asked];
}

/** A JSON Schema, with its labels and help in another language. */
export function rewordedSchema<T>(schema: T, say: Say): T {
  return reworded(schema, ['title', 'description', 'enumDescriptions'], say);
}
