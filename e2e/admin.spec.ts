import { Client } from '@colyseus/sdk';
import { SOURCE_VERSION } from '#shared/net/version.ts';
import { Closed, Message } from '#shared/session/protocol.ts';
import { startBuiltServer } from './built-server.ts';
import { test as base, expect, UNHURRIED_FIGURES } from './fixtures.ts';
import { Player } from './player.ts';

const MARKUP = { server: '<u>Keep</u>', leader: '<u>Kaede</u>', guest: '<u a="', chat: '<u onclick=x>hello</u>' };
const PASSWORD = 'open sesame';

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const figures = `${UNHURRIED_FIGURES}, materials.wood.cost=77`;
    const server = await startBuiltServer([
      '--dev',
      '--name',
      MARKUP.server,
      '--password',
      PASSWORD,
      '--figures',
      figures,
    ]);
    await use(server);
    await server.stop();
  },
});

test('a host sets a server up and runs it from the admin page, and markup stays text everywhere', async ({
  page,
  newPlayer,
  server,
}) => {
  const [leader, admin] = [new Player(page), await newPlayer()];

  await test.step('the title screen has the server’s name, and asks for its password', async () => {
    await page.goto('/');
    await expect(page.getByTestId('server-name')).toContainText(MARKUP.server);
    await page.getByLabel('Your name').fill(MARKUP.leader);
    await page.keyboard.press('Enter');
    await expect(page.getByTestId('join-state')).toContainText('needs the right password');
    await page.getByLabel('Server password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await leader.seated();
  });

  const code = await leader.read(({ session }) => session.room.roomId);
  const visit = async () => {
    const options = {
      name: `${MARKUP.guest}\u0007\u202e`,
      identity: 'guest',
      version: SOURCE_VERSION,
      password: PASSWORD,
    };
    const room = await new Client(server.url).joinById(code, options);
    room.reconnection.enabled = false;
    room.onMessage('*', () => undefined);
    return { room, closeCode: new Promise((resolve) => room.onLeave(resolve)) };
  };

  await test.step('the leader locks the room and kicks a guest', async () => {
    const isLocked = () => leader.read(({ session }) => session.state.settings.locked);
    const { room, closeCode } = await visit();
    room.send(Message.Command, { type: 'chat', text: MARKUP.chat });
    await expect(page.getByTestId('chat-log')).toContainText(MARKUP.chat);
    await page.getByRole('button', { name: 'Kick, ban or lock' }).click();
    await expect(page.getByTestId('door').locator('.name')).toHaveText(MARKUP.guest);
    await expect(page.locator('u')).toHaveCount(0);
    await page.getByText('Lock the room').click();
    await expect.poll(isLocked).toBe(true);
    await page.getByTestId('door').getByRole('button', { name: 'Kick' }).click();
    expect(await closeCode).toBe(Closed.Kicked);
    await expect(visit()).rejects.toThrow(/locked/);
    await page.getByText('Lock the room').click();
    await page.getByRole('button', { name: 'Done' }).click();
    await expect.poll(isLocked).toBe(false);
  });

  await test.step('the host’s price is the one on the screen', async () => {
    await leader.send({ type: 'start' });
    await expect.poll(() => leader.read(({ session }) => session.state.phase)).toBe('day');
    await leader.takeControl();
    await page.keyboard.press('KeyB');
    await expect(page.getByTestId('build-label')).toContainText('77');
  });

  await test.step('the admin page needs its token, and shows the room', async () => {
    await admin.goto('/admin');
    for (const token of ['wrong', server.adminToken]) {
      await admin.getByLabel('Admin token').fill(token);
      await admin.keyboard.press('Enter');
      await expect(admin.getByText(token === 'wrong' ? 'missing or wrong' : MARKUP.server)).toBeVisible();
    }
    await expect(admin.getByTestId('room')).toContainText(MARKUP.leader);
    await expect(admin.getByRole('region', { name: 'Players' }).locator('strong')).toHaveText('1');
    await expect(admin.locator('.chart canvas')).toHaveCount(4);
  });

  await test.step('it announces, bans and closes', async () => {
    await admin.getByLabel('Announce to every room').fill(MARKUP.chat);
    await admin.keyboard.press('Enter');
    await expect(page.getByTestId('host-notices')).toContainText(MARKUP.chat);
    const { closeCode } = await visit();
    await admin.getByRole('listitem').filter({ hasText: MARKUP.guest }).getByRole('button', { name: 'Ban' }).dblclick();
    expect(await closeCode).toBe(Closed.Banned);
    await expect(admin.getByTestId('ban')).toContainText(MARKUP.guest);
    for (const shown of [page, admin]) await expect(shown.locator('u')).toHaveCount(0);
    await admin.getByRole('button', { name: 'Lift' }).click();
    await admin.getByRole('button', { name: /^Close/ }).dblclick();
    await expect(page.getByText("The server's host closed the room.")).toBeVisible();
    await expect(admin.getByText('Nobody is playing.')).toBeVisible();
    await expect(admin.getByTestId('ban')).toHaveCount(0);
  });
});
