import { createHash, timingSafeEqual } from 'node:crypto';

/** Our secrets have 256 random bits, so a slow hash would add nothing. */
export const hashOf = (secret: string): Buffer => createHash('sha256').update(secret).digest();

export const isSameSecret = (a: string, b: string): boolean => timingSafeEqual(hashOf(a), hashOf(b));
