import { GIANT } from '#shared/content/boss.ts';
import { vec3 } from '#shared/core/math.ts';
import { toWorld } from '#shared/world/solid.ts';
import { followHint, keepAimOnGiant } from './boss-climber.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

const SEED = 7;

test('the giant wakes and stares, and a player who does as the hints say climbs it and hurts a seal', async ({
  page,
}) => {
  const player = new Player(page);
  await player.enter('Kaede');
  await player.send({ type: 'configure', settings: { seed: SEED } });
  await player.chooseStage('dungeon');
  await player.start();
  await player.keepAlive();
  const lair = await player.read(({ session }) => session.site.level.lair);
  if (!lair) throw new Error('The dungeon has no lair');
  await expect(page.getByTestId('boss')).toBeHidden();

  await player.teleport(toWorld(lair.at, lair.yaw, vec3(0, 0.1, 15)));
  await expect(page.getByTestId('boss')).toContainText(GIANT.name);
  await expect(page.getByTestId('gaze')).toHaveAttribute('data-shown', 'true');

  await keepAimOnGiant(player);
  const seal = page.getByTestId('boss').getByRole('meter').first();
  await expect(seal).toHaveAttribute('aria-valuenow', '100');
  await expect(async () => {
    await followHint(player);
    expect(Number(await seal.getAttribute('aria-valuenow'))).toBeLessThan(100);
  }).toPass({ intervals: [0], timeout: 200_000 });
});
