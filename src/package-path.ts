import { fileURLToPath } from 'node:url';

/** A file that ships with the package. This module and every bundle of it sit one folder below the root. */
export const packagePath = (relative: string): string => fileURLToPath(new URL(`../${relative}`, import.meta.url));
