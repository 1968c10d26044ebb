/** Files each item under every key that it has. */
export function groupBy<Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<string>): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)!.push(item);
    }
  return groups;
}

/** By code unit, so that the order is the same in every locale. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));
