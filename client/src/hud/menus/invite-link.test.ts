import { expect, it, vi } from 'vitest';
import { addressForFriends, inviteLink, isLoopback, readCode } from './invite-link.ts';

it('keeps the host and sub-path of the page, and nothing else of its address', () => {
  expect(inviteLink('https://me:secret@games.example:8443/dusk/?room=OLD&x=1#top', 'K7QX2')).toBe(
    'https://games.example:8443/dusk/?room=K7QX2',
  );
});

it('reads a code that is typed loosely or pasted as a link', () => {
  expect([' k7q-x2 ', inviteLink('http://192.168.1.4:2567/', 'K7QX2')].map(readCode)).toEqual(['K7QX2', 'K7QX2']);
});

it('knows which addresses lead nowhere for a friend', () => {
  const pages = ['http://localhost:2567/', 'http://127.0.0.1/', 'http://[::1]/', 'http://192.168.1.4/'];
  expect(pages.map(isLoopback)).toEqual([true, true, true, false]);
});

it("swaps a host's own address for the network's or the public one, where the server has one", async () => {
  const answers = [Response.json(['http://192.0.2.4:2567/']), Response.json([]), new Response('Not found')];
  const asked = vi.spyOn(globalThis, 'fetch').mockImplementation(() => Promise.resolve(answers.shift()!));
  const local = 'http://localhost:2567/';
  const pages = [local, local, local];
  expect(await Promise.all(pages.map(addressForFriends))).toEqual(['http://192.0.2.4:2567/', local, local]);
  answers.push(Response.json(['https://games.example/']));
  expect(await addressForFriends('http://192.0.2.4:2567/')).toBe('https://games.example/');
  asked.mockRestore();
});
