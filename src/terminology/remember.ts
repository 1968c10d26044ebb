const LONGEST_KEPT = 80;

/** Caches a pure function of a short text. A full cache starts afresh, so its memory is bounded. */
export function remember<Value extends object>(capacity: number, compute: (text: string) => Value) {
  const cache = new Map<string, Value>();
  return (text: string): Value => {
    const known = cache.get(text);
    if (known) return known;
    if (text.length > LONGEST_KEPT) return compute(text);
    // V8 keeps a whole document alive for as long as a slice of it lives, so the cache holds a copy.
    const copy = structuredClone(text);
    const value = compute(copy);
    if (cache.size >= capacity) cache.clear();
    cache.set(copy, value);
    return value;
  };
}
