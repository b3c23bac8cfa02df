export type Share = <T extends object>(value: T) => T;

/** Makes equal values one object, which a page or a worker then sends only once. */
export function sharing(): Share {
  const known = new Map<string, object>();
  return <T extends object>(value: T): T => {
    const key = JSON.stringify(value);
    if (!known.has(key)) known.set(key, value);
    return known.get(key) as T;
  };
}
