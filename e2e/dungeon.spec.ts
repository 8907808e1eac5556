import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { raised, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import { toWorld } from '#shared/world/solid.ts';
import { expect, test } from './fixtures.ts';
import { resources } from './memory.ts';
import { Player } from './player.ts';

const SEED = 7;
const MAX_DRAW_CALLS = 80;
/** Rooms differ by a mesh or so. Those that were not freed would leave three or more each. */
const ROOMS_BUILT = 7;
const level = createDungeon(SEED);
const { rooms, doors, arena } = level.dungeon!;

function groundPlanOf({ dungeon }: Level): string {
  return JSON.stringify([dungeon?.rooms.map(({ kind, boxes }) => [kind, boxes]), dungeon?.doors.map(({ at }) => at)]);
}

/** How many of the minimap's pixels are not bare rock. */
function charted({ page }: Player): Promise<number> {
  return page.getByTestId('mini-map').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 === 0 && red > 60).length;
  });
}

test('two players share a layout, a room that one enters is on both maps, and nothing is left behind', async ({
  page,
  newPlayer,
  relay,
}) => {
  await page.addInitScript(() =>
    localStorage.setItem('duskhold.settings', JSON.stringify({ graphics: 'high', reducedMotion: true })),
  );
  const [ada, ben] = [new Player(page), new Player(await newPlayer())];
  await ada.enter('Ada', relay.url);
  await ada.send({ type: 'configure', settings: { seed: SEED } });
  await ada.chooseStage('dungeon');
  const { programs } = await resources(ada);
  await ben.enter('Ben', await page.getByTestId('invite-link').inputValue());
  for (const player of [ada, ben]) {
    const plan = await player.page.evaluate(`(${String(groundPlanOf)})(window.duskhold.session.site.level)`);
    expect(plan).toBe(groundPlanOf(level));
  }

  await ada.start();
  await ben.takeControl();
  const atFirst = await resources(ada);

  await test.step('walking through a door uncovers its room', async () => {
    await expect(ben.page.getByTestId('rooms-found')).toHaveText(`Rooms 1 / ${rooms.length}`);
    await expect(page.getByTestId('objective')).toContainText(`Seed ${SEED}`);
    const before = await charted(ben);
    const [{ at, yaw }] = doors;
    await ada.teleport(toWorld(at, yaw, vec3(0, 0.2, -2)));
    await ada.read(({ camera }, to) => camera.face(to), yaw);
    await ada.holding(['KeyW'], () => expect(page.getByTestId('phase')).toHaveText(rooms[1].name));
    await expect(ben.page.getByTestId('rooms-found')).toHaveText(`Rooms 2 / ${rooms.length}`);
    await expect.poll(() => charted(ben)).toBeGreaterThan(before * 1.15);
    await ben.page.close();
  });

  await test.step('no room adds a shader or passes the budget of draw calls', async () => {
    const calls = [];
    for (const room of [rooms.findIndex(({ kind }) => kind === 'laboratory'), arena.room, 0]) {
      await ada.teleport(raised(rooms[room].center, 0.2));
      for (const yaw of [0, 1.57, 3.14, 4.71]) {
        await ada.read(({ camera }, to) => camera.face(to), yaw);
        await ada.frames(3);
        calls.push(await ada.read(({ scene }) => scene.stage.drawCalls));
      }
    }
    console.log(`Draw calls: ${calls.join(', ')}`);
    expect(Math.min(...calls)).toBeGreaterThan(15);
    expect(Math.max(...calls)).toBeLessThanOrEqual(MAX_DRAW_CALLS);
    expect((await resources(ada)).programs).toBe(programs);
  });

  await test.step('another dungeon frees this one', async () => {
    await ada.send({ type: 'lobby' });
    const seed = SEED + 1;
    await expect(async () => {
      await ada.send({ type: 'configure', settings: { seed } });
      await page.waitForFunction((to) => window.duskhold?.session.state.settings.seed === to, seed, { timeout: 5000 });
    }).toPass();
    await page.waitForFunction((to) => window.duskhold?.session.site.level.seed === to, seed);
    await expect(page.getByTestId('loading')).toBeHidden();
    const atLast = await resources(ada);
    expect(atLast.geometries).toBeLessThanOrEqual(atFirst.geometries + ROOMS_BUILT);
    expect(atLast.textures).toBeLessThanOrEqual(atFirst.textures);
    expect(atLast.programs).toBeLessThanOrEqual(atFirst.programs);
  });
});
