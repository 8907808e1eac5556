import { createHash, timingSafeEqual } from 'node:crypto';

function digest(text: string): Buffer {
  return createHash('sha256').update(text.normalize()).digest();
}

/** Takes as long for a near miss as for a wide one. */
export function isSameSecret(offered: string, kept: string): boolean {
  return timingSafeEqual(digest(offered), digest(kept));
}
