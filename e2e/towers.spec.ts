import { TOWERS } from '#shared/content/towers.ts';
import { anglesTo, raised, vec3 } from '#shared/core/math.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

const BUYER = vec3(10, 0, 1);

function towersSeenBy(player: Player) {
  return player.read(({ session }) =>
    [...session.state.towers.values()]
      .filter(({ fate }) => fate === 'standing')
      .map(({ kind, tier, mode, x, y, z }) => ({ kind, tier, mode, x, y, z })),
  );
}

test('a far player buys, upgrades, retargets and sells a tower, and a friend sees each change', async ({
  page,
  relay,
  newPlayer,
}) => {
  const [ada, bo] = [new Player(page), new Player(await newPlayer())];
  await ada.enter('Ada', relay.url);
  await bo.enter('Bo', `/?room=${await ada.read(({ session }) => session.room.roomId)}`);
  await ada.start();
  const seenByBoth = async (towers: object[]) => {
    for (const player of [ada, bo]) await expect.poll(() => towersSeenBy(player)).toMatchObject(towers);
  };
  const solar = () => ada.read(({ session }) => session.me.solar);
  const panel = page.getByTestId('tower-panel');

  await test.step('buys', async () => {
    await ada.teleport(BUYER);
    await ada.look(0, -0.4);
    await page.keyboard.press('KeyB');
    await page.keyboard.press('Digit5');
    await expect(page.getByTestId('build-label')).toContainText(TOWERS.cannon.blurb);
    const before = await solar();
    await page.mouse.down();
    await page.mouse.up();
    await seenByBoth([{ kind: 'cannon', tier: 0, mode: 'strongest' }]);
    expect(await solar()).toBeLessThan(before);
    await page.keyboard.press('KeyB');
  });

  await test.step('upgrades', async () => {
    const [tower] = await towersSeenBy(ada);
    const { yaw, pitch } = anglesTo(await ada.read(({ camera }) => camera.shoulder), raised(tower, 1.2));
    await ada.look(yaw, pitch);
    await expect(panel).toContainText('Work on it');
    await ada.send({ type: 'riches' });
    // A busy machine can stretch a tap into a hold.
    await expect(async () => {
      await page.keyboard.press('KeyF');
      await expect(page.getByTestId('tower-upgrade')).toContainText(`${TOWERS.cannon.costs[1]} Solar`, {
        timeout: 3000,
      });
    }).toPass();
    await page.keyboard.press('Digit1');
    await seenByBoth([{ tier: 1 }]);
    await expect(panel.getByRole('img', { name: 'Tier 2 of 6' })).toBeVisible();
  });

  await test.step('retargets', async () => {
    await page.keyboard.press('Digit2');
    await seenByBoth([{ mode: 'furthest' }]);
    await expect(page.getByTestId('tower-target')).toContainText('Furthest along');
  });

  await test.step('sells', async () => {
    await page.keyboard.press('Digit4');
    await seenByBoth([]);
    await expect(panel).toHaveCount(0);
  });
});
