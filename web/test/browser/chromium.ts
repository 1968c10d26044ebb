import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

/** The browser that CHROMIUM names, else one on the path, else Playwright's own. */
export const launchOptions = () => ({
  executablePath:
    process.env.CHROMIUM ?? ['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath).find(existsSync),
  args: ['--disable-gpu', '--disable-quic'],
});
