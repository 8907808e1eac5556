import { STARTING_PURSE } from '#shared/content/defense.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { anglesTo, flatDistance, vec3 } from '#shared/core/math.ts';
import { LAN_HOST } from './browser.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

const seenBy = (watcher: Player, name: string) =>
  watcher.read(({ session }, wanted) => {
    const player = [...session.state.players.values()].find((each) => each.name === wanted)!;
    return session.pose(player, { x: 0, y: 0, z: 0, yaw: 0 });
  }, name);

/** Turns to the nearest monster, as drawn. */
async function track(player: Player) {
  const { shoulder, monster } = await player.read(({ session: { monsters, hero }, camera }) => ({
    shoulder: camera.shoulder,
    monster: Array.from({ length: monsters.extent }, (_, slot) => slot)
      .filter((slot) => monsters.state[slot] > 1)
      .map((slot) => ({ x: monsters.x[slot], y: monsters.y[slot] + 1, z: monsters.z[slot] }))
      .sort((a, b) => Math.hypot(a.x - hero.x, a.z - hero.z) - Math.hypot(b.x - hero.x, b.z - hero.z))
      .at(0),
  }));
  if (!monster) return;
  const { yaw, pitch } = anglesTo(shoulder, monster);
  await player.look(yaw, pitch);
}

test('two friends build, fight a night and reload, over plain http and a poor link', async ({
  page,
  newPlayer,
  relay,
}) => {
  const [kaede, ryo] = [new Player(page), new Player(await newPlayer())];
  const both = [kaede, ryo];

  await test.step('one creates a room, and the other joins by its link', async () => {
    await kaede.enter('Kaede', relay.url.replace('127.0.0.1', LAN_HOST));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await ryo.enter('Ryo', await page.getByTestId('invite-link').inputValue());
    for (const player of both) await expect(player.page.getByTestId('party')).toContainText(/Kaede.*Ryo/s);
    await page.getByRole('radio', { name: 'Easy' }).click();
    await expect(page.getByRole('radio', { name: 'Easy' })).toBeChecked();
    await expect.poll(() => ryo.read(({ session }) => session.state.settings.difficulty)).toBe('easy');
    await kaede.start();
    await ryo.takeControl();
    for (const player of both) await expect(player.page.getByTestId('phase')).toContainText('Day 1');
  });

  await test.step('both move, and each sees the other do it', async () => {
    for (const [mover, watcher, name] of [
      [kaede, ryo, 'Kaede'],
      [ryo, kaede, 'Ryo'],
    ] as const) {
      const start = await mover.hero();
      await mover.holding(['KeyW'], () =>
        expect.poll(async () => flatDistance(start, await mover.hero()), { intervals: [50] }).toBeGreaterThan(6),
      );
      await expect.poll(async () => flatDistance(await mover.hero(), await seenBy(watcher, name))).toBeLessThan(0.05);
    }
  });

  const wood = String(STARTING_PURSE.wood - MATERIALS.wood.cost);
  await test.step('one places a wall that the other sees', async () => {
    await kaede.look(0, -0.1);
    await page.keyboard.press('KeyB');
    await expect(page.getByTestId('build-label')).toContainText(/wood wall/i);
    await page.mouse.down();
    await page.mouse.up();
    await expect
      .poll(() => ryo.read(({ session }) => session.site.fort.plans().map((plan) => plan.kind)))
      .toEqual(['wall']);
    await expect(page.getByTestId('purse-wood')).toContainText(wood);
    await expect(ryo.page.getByTestId('purse-wood')).toContainText(String(STARTING_PURSE.wood));
    await page.keyboard.press('KeyB');
  });

  await test.step('night falls when both are ready', async () => {
    // In the open beside the Nexus, where the horde must come whichever side it takes.
    await kaede.teleport(vec3(4, 0, -4));
    for (const player of both) await player.page.keyboard.press('KeyN');
    for (const player of both) {
      await expect(player.page.getByTestId('phase')).toContainText('Night 1');
      await expect(player.page.getByTestId('monsters-alive')).toContainText(/[1-9]/);
    }
  });

  await test.step('a monster is killed', async () => {
    const kills = () =>
      ryo.read(({ session }) => [...session.state.players.values()].find((each) => each.name === 'Kaede')!.kills);
    await page.mouse.down();
    await expect
      .poll(async () => (await track(kaede), kills()), { intervals: [0], timeout: 120_000 })
      .toBeGreaterThan(0);
    await page.mouse.up();
  });

  await test.step('both HUDs follow, and a reload returns the same hero', async () => {
    await kaede.send({ type: 'pause', paused: true });
    for (const player of both) await expect.poll(() => player.read(({ session }) => session.state.paused)).toBe(true);
    const facts = () =>
      kaede.read(({ session: { me, room, state } }) => ({
        id: room.sessionId,
        me: me.toJSON(),
        players: state.players.size,
        alive: state.monstersAlive,
      }));
    const before = await facts();
    for (const player of both)
      await expect(player.page.getByTestId('monsters-alive')).toHaveText(new RegExp(`^\\D*${before.alive}\\D*$`));
    await expect(ryo.page.getByTestId('team')).toContainText('Kaede');
    await page.reload();
    await kaede.seated();
    await expect.poll(facts).toEqual(before);
    await expect(page.getByTestId('purse-wood')).toContainText(String(before.me.wood));
  });
});

test('defeat and victory each lead to another game', async ({ page }) => {
  const player = new Player(page);
  const phase = () => player.read(({ session }) => session.state.phase);
  await player.enter('Hanzo');
  await player.send({ type: 'configure', settings: { length: 'short' } });
  await player.start();
  await player.send({ type: 'blast', at: vec3(0, 1, 0), radius: 3, damage: 200 });
  await expect(page.getByTestId('results')).toContainText(/defeat/i);
  await page.getByRole('button', { name: /play again/i }).click();
  await expect(page.getByTestId('nexus-health')).toContainText('100%');
  await expect.poll(async () => (await player.send({ type: 'skip' }), phase()), { intervals: [300] }).toBe('won');
  await expect(page.getByTestId('results')).toContainText(/victory.*Hanzo/is);
  await page.getByRole('button', { name: /play again/i }).click();
  await expect.poll(phase).toBe('day');
});

test('the use key upgrades, slips through and dismantles a wall', async ({ page }) => {
  const player = new Player(page);
  const materials = () => player.read(({ session }) => session.site.fort.plans().map((plan) => plan.material));
  await player.enter('Hanzo');
  await player.start();
  await player.teleport(vec3(10, 0, 9.5));
  await player.look(0, -0.1);
  await page.keyboard.press('KeyB');
  await page.mouse.down();
  await expect.poll(materials).toEqual(['wood']);
  await page.mouse.up();
  await page.keyboard.press('KeyB');
  const choose = async (key: string) => {
    await expect(async () => {
      if (await page.getByTestId('use-menu').isHidden()) await page.keyboard.press('KeyF');
      await expect(page.getByTestId('use-menu')).toBeVisible({ timeout: 3000 });
    }).toPass();
    await page.keyboard.press(key);
  };
  await choose('Digit2');
  await expect.poll(materials).toEqual(['stone']);
  await player.holding(['KeyW'], () => expect.poll(async () => (await player.hero()).z).toBeGreaterThan(11.4));
  await player.holding(['KeyF'], () => expect.poll(async () => (await player.hero()).z).toBeGreaterThan(12.4));
  await player.look(Math.PI, 0);
  await choose('Digit3');
  await expect.poll(materials).toEqual([]);
});
