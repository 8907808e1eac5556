import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { anglesTo, directionOf, pointAlong, raised } from '#shared/core/math.ts';
import { dungeonOf } from '#shared/world/dungeon.ts';
import type { Player } from '../e2e/player.ts';
import { drawPicture } from '../e2e/shutter.ts';
import { startDungeon, SWEEP } from './dungeon-scene.ts';

const STAND = { metresIn: 4.8, pitch: 0.05 } as const;
const CELL = { width: 426, height: 240 } as const;
const COLUMNS = 3;
const SEEDS_TRIED = 100;
/** Until the camera has followed and the lights have come up. */
const SETTLE_FRAMES = 30;

function seedWithEveryKind(): number {
  const counts = Array.from(
    { length: SEEDS_TRIED },
    (_, seed) => new Set(dungeonOf(createDungeon(seed)).rooms.map(({ kind }) => kind)).size,
  );
  return counts.indexOf(Math.max(...counts));
}

/** Runs in the page, and covers it. */
function layOut({ pictures, columns }: { pictures: readonly string[]; columns: number }): Promise<unknown> {
  const images = pictures.map((src) => Object.assign(new Image(), { src }));
  const sheet = document.createElement('div');
  sheet.style.cssText = `position: fixed; inset: 0; z-index: 99; display: grid; grid-template-columns: repeat(${columns}, 1fr)`;
  sheet.append(...images);
  document.body.append(sheet);
  return Promise.all(images.map((image) => image.decode()));
}

/** From a lobby: a sheet with one room of each kind, as it is seen from inside its door. */
export async function playRoomsScene(player: Player): Promise<void> {
  const { page } = player;
  const seed = seedWithEveryKind();
  const { rooms, doors } = dungeonOf(createDungeon(seed));
  const firsts = rooms.filter((room) => rooms.find(({ kind }) => kind === room.kind) === room);
  await startDungeon(player, seed);
  await page.setViewportSize(CELL);
  await player.keepAlive();
  const pictures: string[] = [];
  for (const room of firsts) {
    const door = doors.find((each) => each.rooms.includes(rooms.indexOf(room))) ?? doors[0];
    const { yaw } = anglesTo(door.at, room.center);
    const stand = raised(pointAlong(door.at, directionOf(yaw, 0), STAND.metresIn), 0.2);
    await player.face({ yaw, pitch: STAND.pitch });
    // A step forward turns the hero the same way.
    await player.holding(['KeyW'], () => player.frames(3));
    await player.teleport(stand);
    await player.send({ type: 'blast', at: stand, ...SWEEP });
    await player.frames(SETTLE_FRAMES);
    pictures.push(await drawPicture(page));
  }
  await page.setViewportSize({
    width: CELL.width * COLUMNS,
    height: CELL.height * Math.ceil(pictures.length / COLUMNS),
  });
  await page.evaluate(layOut, { pictures, columns: COLUMNS });
}
