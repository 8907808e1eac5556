import { createHash, timingSafeEqual } from 'node:crypto';

function digest(text: string): Buffer {
  return createHash('sha256').update(text.normalize()).digest();
}

/** Stands for a long random secret wherever that would otherwise be kept. */
export function digestOf(secret: string): string {
  return digest(secret).toString('base64url');
}

/** Takes as long for a near miss as for a wide one. */
export function isSameSecret(offered: string, kept: string): boolean {
  return timingSafeEqual(digest(offered), digest(kept));
}
