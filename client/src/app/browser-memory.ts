import { ROOM_PARAMETER } from '#client/hud/menus/invite-link.ts';
import { keep, recall } from '#client/settings/browser-store.ts';

const IDENTITY_KEY = 'duskhold.identity';
const SEAT_KEY = 'duskhold.seat';
const RESUME_PARAMETER = 'resume';

/** The secret by which a room, or a save, knows this browser again. */
export function loadIdentity(): string {
  const known = recall('localStorage', IDENTITY_KEY);
  if (known && /^[\da-f]{32}$/.test(known)) return known;
  // `crypto.randomUUID` is withheld from a plain-http page.
  const words = crypto.getRandomValues(new Uint32Array(4));
  const identity = Array.from(words, (word) => word.toString(16).padStart(8, '0')).join('');
  keep('localStorage', IDENTITY_KEY, identity);
  return identity;
}

export function invitedCode(): string | undefined {
  return new URL(location.href).searchParams.get(ROOM_PARAMETER) || undefined;
}

/** The key in a resume link that the server's host has printed. */
export function resumeKey(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get(RESUME_PARAMETER) || undefined;
}

/** The token of the seat that this tab had in the room of its address. A token begins with its room's code. */
export function heldSeat(): string | undefined {
  const token = recall('sessionStorage', SEAT_KEY);
  return token?.startsWith(`${invitedCode()}:`) && !resumeKey() ? token : undefined;
}

/** Makes the page's address the invite link, and lets a reload take the seat back. With no seat, undoes both. */
export function rememberSeat(seat: { code: string; token: string } | undefined): void {
  const address = new URL(location.href);
  if (seat) address.searchParams.set(ROOM_PARAMETER, seat.code);
  else address.searchParams.delete(ROOM_PARAMETER);
  address.hash = '';
  history.replaceState(null, '', address);
  keep('sessionStorage', SEAT_KEY, seat?.token ?? '');
}
