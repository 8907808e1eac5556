import { vec3 } from '#shared/core/math.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

const EAST = Math.PI / 2;
const counts = (player: Player) => player.read(({ session }) => ({ ...session.counts }));

async function expectFewCorrections(player: Player, label: string) {
  const { steps, corrections, largestMetres } = await counts(player);
  console.log(`${label}: ${corrections} of ${steps} steps corrected`);
  expect(corrections).toBeLessThan(steps / 200);
  expect(largestMetres).toBeLessThan(0.5);
}

/** Runs and jumps to and fro until so many steps have moved. */
async function roam(player: Player, steps: number) {
  const until = (await counts(player)).steps + steps;
  const keys = [['KeyW', 'ShiftLeft'], ['KeyA', 'Space'], ['KeyS', 'ShiftLeft'], ['KeyD']];
  for (let leg = 0; (await counts(player)).steps < until; leg++) {
    await player.holding(keys[leg % keys.length], () => player.page.waitForTimeout(500));
  }
}

test('at 150 ± 30 ms, laying ramps and then walking on them as a late joiner are not corrected', async ({
  page,
  newPlayer,
  relay,
}) => {
  const builder = new Player(page);
  await builder.enter('Kaede', relay.url);
  await builder.start();
  await builder.teleport(vec3(-19, 0, 10));
  await builder.look(EAST, -0.05);
  await page.keyboard.press('KeyB');
  await page.keyboard.press('Digit3');
  await page.mouse.down();
  await builder.holding(['KeyW', 'ShiftLeft'], () =>
    expect.poll(async () => (await builder.hero()).y, { intervals: [50] }).toBeGreaterThan(15),
  );
  await page.mouse.up();
  await page.keyboard.press('KeyB');
  await roam(builder, 500);
  await expectFewCorrections(builder, 'Laying ramps');
  const link = page.url();

  const joiner = new Player(await newPlayer());
  await joiner.enter('Ryo', link);
  await page.close();
  await joiner.takeControl();
  await joiner.look(EAST, -0.05);
  while ((await counts(joiner)).steps < 600) {
    await joiner.teleport(vec3(-19, 0, 10));
    await joiner.holding(['KeyW'], () =>
      expect.poll(async () => (await joiner.hero()).y, { intervals: [50] }).toBeGreaterThan(10),
    );
  }
  await expectFewCorrections(joiner, 'Joining late');
});

test('at 150 ± 30 ms, prediction settles after a brute’s shove', async ({ page, relay }) => {
  const player = new Player(page);
  await player.enter('Kaede', relay.url);
  await player.start();
  const stand = async () => {
    // A small horde may happen to have no brute, or only one that is busy, so each try musters a new one.
    for (const monsters of [1, 120]) await player.send({ type: 'siege', monsters });
    await page.waitForTimeout(3500);
    const brute = await player.read(({ session: { monsters } }) => {
      const slot = monsters.kind.findLastIndex((kind, at) => kind === 1 && monsters.state[at] > 1);
      return slot < 0 ? undefined : { x: monsters.x[slot], y: monsters.y[slot] + 0.3, z: monsters.z[slot] + 1 };
    });
    if (!brute) return false;
    await player.teleport(brute);
    const { jolts } = await player.hero();
    await page.waitForTimeout(4000);
    return (await player.hero()).jolts !== jolts;
  };
  await expect.poll(stand, { timeout: 240_000, intervals: [0] }).toBe(true);
  // The siege breaks and rebuilds pieces at random, which nobody could predict.
  await player.send({ type: 'siege', monsters: 0 });
  await roam(player, 900);
  await expectFewCorrections(player, 'After a shove');
});
