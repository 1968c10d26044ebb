/** Runs the work given under one key in turn, within this process. */
export function oneAtATime(): <T>(key: string, work: () => Promise<T>) => Promise<T> {
  const lastInLine = new Map<string, Promise<unknown>>();
  return (key, work) => {
    const result = (lastInLine.get(key) ?? Promise.resolve()).then(work);
    const leave = () => lastInLine.get(key) === settled && lastInLine.delete(key);
    const settled: Promise<unknown> = result.then(leave, leave);
    lastInLine.set(key, settled);
    return result;
  };
}
