const BAR_WIDTH = 24;

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** One line on standard error that is drawn over and over. Nothing is drawn into a file or a pipe. */
export const progress = {
  show(line: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
  },
  bar(done: number, total: number, what: string): void {
    const filled = Math.floor((BAR_WIDTH * Math.min(done, total)) / Math.max(total, 1));
    progress.show(`${'█'.repeat(filled).padEnd(BAR_WIDTH, '░')} ${formatCount(done)} of ${formatCount(total)} ${what}`);
  },
  clear: (): void => progress.show(''),
};
