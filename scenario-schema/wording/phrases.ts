/** Translations by their English, for wording that is declared in English beside the code that it describes. */
export type Phrases = Readonly<Record<string, string>>;

export type Say = (english: string) => string;

export function sayerOf(phrases: Phrases): Say {
  return (english) => (Object.hasOwn(phrases, english) ? phrases[english] : english);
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
