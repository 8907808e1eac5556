import { Weapon } from '#shared/content/weapons.ts';
import { anglesTo, raised, vec3 } from '#shared/core/math.ts';
import { expect, test } from './fixtures.ts';
import { type PadButton, padOf, plugIn } from './pad.ts';
import { Player } from './player.ts';

test('a gamepad alone names a player, starts a run, fights, shops, builds, sets its bar, chats and rebinds', async ({
  page,
}) => {
  await page.addInitScript(plugIn);
  const player = new Player(page);
  const { tilt, tap, choose } = padOf(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const type = async (...keys: string[]) => {
    for (const key of [...keys, 'Done']) await choose(button(key));
  };

  await page.goto('/');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await tap('A');
  await type('1');
  await choose(button('Create room'));
  await player.seated();
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await choose(seed);
  await expect(button('1')).toBeFocused();
  for (let left = (await seed.inputValue()).length; left > 0; left--) await tap('X');
  await type('2');
  await expect.poll(() => player.read(({ session }) => session.state.settings.seed)).toBe(2);
  await choose(page.getByTestId('start'));
  await expect.poll(() => player.read(({ session }) => session.state.phase)).toBe('day');
  await tap('A');
  // Not waited for, since the intro would end by itself.
  expect(await page.getByTestId('intro').isVisible()).toBe(false);
  await expect(page.getByTestId('crosshair')).toBeVisible();
  await expect(page.getByTestId('slot-slot1')).toContainText('LB+X');
  expect(await player.read(({ session }) => session.me.name)).toBe('1');

  const yaw = () => player.read(({ camera }) => camera.yaw);
  const before = await yaw();
  await tilt([0, -1, 0.6, 0]);
  await expect.poll(yaw).toBeLessThan(before - 0.2);
  await expect
    .poll(() => player.read(({ session }) => Math.hypot(session.hero.vx, session.hero.vz)))
    .toBeGreaterThan(1);
  await tilt([]);
  await tap('Y');
  await expect.poll(async () => (await player.hero()).weapon).toBe(Weapon.Katana);

  await tap('LB', 'Left');
  await choose(page.getByTestId('skill-curseArmour'));
  await choose(page.getByTestId('slot-slot2'));
  await choose(page.getByTestId('slot-slot3'), 'X');
  await expect(button('Slot 3: empty')).toBeVisible();
  await tap('B');
  await tap('LB', 'Y');
  await expect(page.getByTestId('armour')).toBeVisible();

  await tap('LB', 'Right');
  const bombs = Number(await page.getByTestId('count-bomb').textContent());
  await choose(page.getByTestId('buy-bomb'));
  await expect(page.getByTestId('count-bomb')).toHaveText(`${bombs + 1}`);
  await tap('B');

  const work = async (menu: string, option: PadButton) => {
    await expect(async () => {
      if (await page.getByTestId(menu).isHidden()) await tap('X');
      await expect(page.getByTestId(menu)).toBeVisible({ timeout: 2000 });
    }).toPass();
    await tap('LB', option);
    await tap('X');
  };
  const materials = () => player.read(({ session }) => session.site.fort.plans().map(({ material }) => material));
  await player.send({ type: 'riches' });
  await player.teleport(vec3(10, 0, 9.5));
  await player.face({ yaw: 0, pitch: -0.15 });
  await tap('Right');
  await tap('LT');
  await expect(page.getByTestId('build-label')).toContainText(/stone wall/i);
  await tap('RT');
  await expect.poll(materials).toEqual(['stone']);
  await tap('Right');
  await work('use-menu', 'B');
  await expect.poll(materials).toEqual([]);

  const tiers = () => player.read(({ session }) => [...session.state.towers.values()].map(({ tier }) => tier));
  await tap('Right');
  await tap('LB', 'RB');
  await expect(page.getByTestId('build-label')).toContainText(/cannon/i);
  await tap('RT');
  await expect.poll(tiers).toEqual([0]);
  await tap('Right');
  const [tower] = await player.read(({ session }) =>
    [...session.state.towers.values()].map(({ x, y, z }) => ({ x, y, z })),
  );
  await player.teleport(vec3(tower.x, tower.y, tower.z - 3.5));
  await expect(async () => {
    await player.face(anglesTo(await player.read(({ camera }) => camera.shoulder), raised(tower, 1.2)));
    await expect(page.getByTestId('tower-panel')).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [0], timeout: 30_000 });
  await work('tower-upgrade', 'X');
  await expect.poll(tiers).toEqual([1]);

  await tap('LB', 'View');
  await type('Shift', 'A', '-');
  await expect(page.getByTestId('chat-log')).toHaveText('1 A-');

  await tap('Menu');
  await choose(button('Settings'));
  await choose(page.getByRole('radio', { name: 'Gamepad' }));
  await choose(button('Sprint, main: LS'));
  await tap('LB', 'LS');
  await expect(button('Sprint, main: LB+LS')).toBeVisible();
  await tap('B');
  await tap('B');
  await expect(page.getByTestId('crosshair')).toBeVisible();
});
