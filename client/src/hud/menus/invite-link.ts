export const ROOM_PARAMETER = 'room';
const MAX_CODE_LENGTH = 12;

/** Keeps the page's own scheme, host and path, so that it is right behind any proxy. */
export function inviteLink(pageUrl: string, code: string): string {
  const { origin, pathname } = new URL(pageUrl);
  return `${origin}${pathname}?${new URLSearchParams({ [ROOM_PARAMETER]: code }).toString()}`;
}

/** A link to this address would lead a friend to their own computer. */
export function isLoopback(pageUrl: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(new URL(pageUrl).hostname);
}

/** The code in what a player typed or pasted, which may be a whole invite link. */
export function readCode(text: string): string {
  const code = new URLSearchParams(text.split('?')[1]).get(ROOM_PARAMETER) ?? text;
  return code
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .slice(0, MAX_CODE_LENGTH);
}

/** The address at which a host plays may lead nowhere for a friend, so the server is asked whether it knows a better. */
export async function addressForFriends(pageUrl: string): Promise<string> {
  const links = await fetch(new URL('links', pageUrl))
    .then((response) => response.json() as Promise<string[]>)
    .catch((): string[] => []);
  return links[0] ?? pageUrl;
}
