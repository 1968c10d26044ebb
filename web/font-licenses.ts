import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const FONTS = ['@fontsource-variable/inter', '@fontsource-variable/source-serif-4'];

const licenseOf = (name: string): string =>
  readFileSync(createRequire(import.meta.url).resolve(`${name}/LICENSE`), 'utf8');

/** Vite lists the licences of bundled scripts, but not those of fonts. */
export const fontLicenses = (): Plugin => ({
  name: 'font-licenses',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'font-licenses.txt', source: FONTS.map(licenseOf).join('\n\n') });
  },
});
