/** ICU messages, nested by dotted key. */
export interface Catalog {
  readonly [key: string]: string | Catalog;
}

/** English stands in for whatever a translation lacks. */
export function overEnglish<English extends Catalog>(english: English, translated: Catalog = {}): English {
  const entries = Object.entries(english).map(([key, value]) => [
    key,
    typeof value === 'string' ? (translated[key] ?? value) : overEnglish(value, translated[key] as Catalog),
  ]);
  return Object.fromEntries(entries);
}
