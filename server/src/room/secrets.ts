import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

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

/** A room's password as it is kept and saved. The hash is a quick one, since it runs between ticks. */
export function seal(password: string, salt: string = randomBytes(12).toString('base64url')): string {
  return `${salt}.${digestOf(salt + password)}`;
}

export function opensSeal(password: string, sealed: string): boolean {
  return isSameSecret(seal(password, sealed.split('.')[0]), sealed);
}
