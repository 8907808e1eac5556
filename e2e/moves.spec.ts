import { layCourse } from '#shared/content/escape/lay-course.ts';
import type { Passage } from '#shared/content/escape/passage.ts';
import { anglesTo, directionTo, distance, pointAlong, raised, type Vec3 } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { Mode } from '#shared/player/body.ts';
import { expect, test } from './fixtures.ts';
import { Player } from './player.ts';

declare global {
  interface Window {
    steps: StepEvent[];
  }
}

const QUICKLY = { intervals: [50] };
const { passages } = layCourse().trail;

function passageBy<By extends Passage['by']>(by: By, fits: (passage: Passage) => boolean = () => true) {
  return passages.filter((each): each is Extract<Passage, { by: By }> => each.by === by).find(fits)!;
}

const steps = (player: Player) => player.read(() => window.steps);
const hasDone = (player: Player, wanted: Partial<StepEvent>) =>
  expect.poll(() => steps(player), QUICKLY).toContainEqual(expect.objectContaining(wanted));
const heroComesTo = (player: Player, wanted: Record<string, unknown>) =>
  expect.poll(() => player.hero(), QUICKLY).toMatchObject(wanted);

/** Stands the hero still at a place, and forgets what it has done. No move below then depends on a key's timing. */
async function standAt(player: Player, from: Vec3) {
  const { jolts } = await player.hero();
  await player.send({ type: 'playFrom', from });
  await expect.poll(async () => (await player.hero()).jolts, QUICKLY).not.toBe(jolts);
  await heroComesTo(player, { grounded: true, mode: Mode.Free });
  await player.read(() => (window.steps = []));
}

/** Walks up to the foot of something from two metres off. */
async function walkUpTo(player: Player, face: Vec3, from: Vec3) {
  await standAt(player, pointAlong(face, directionTo(face, from), 2));
  await player.look(anglesTo(from, face).yaw, 0);
  await player.holding(['KeyW'], () =>
    expect.poll(async () => distance(await player.hero(), face), QUICKLY).toBeLessThan(0.7),
  );
}

/** The crosshair's line runs through the camera's shoulder, which moves as the camera turns. */
async function aimAt(player: Player, target: Vec3) {
  for (let pass = 0; pass < 2; pass++) {
    const { yaw, pitch } = anglesTo(await player.read(({ camera }) => camera.shoulder), target);
    await player.look(yaw, pitch);
  }
}

async function crossObstacles(player: Player) {
  const rise = ({ from, to }: Passage) => to.y - from.y;
  const obstacles = {
    hurdle: passageBy('parkour'),
    vault: passageBy('parkour', ({ section }) => section === 'terraces'),
    mantle: passageBy('parkour', (passage) => rise(passage) > 1),
    climb: passageBy('parkour', (passage) => rise(passage) > 2.5),
  };
  for (const action of ['hurdle', 'vault', 'mantle', 'climb'] as const) {
    const { face, from, to } = obstacles[action];
    await walkUpTo(player, face, from);
    await player.page.keyboard.press('Space');
    await hasDone(player, { type: 'parkour', action });
    await heroComesTo(player, { grounded: true, mode: Mode.Free, y: expect.closeTo(to.y, 1) });
    expect(distance(await player.hero(), to)).toBeLessThan(distance(face, to));
  }
}

async function swingOnTheWire(player: Player) {
  const { page } = player;
  const { from, rings } = passageBy('wire');
  await standAt(player, from);
  await player.look(anglesTo(from, rings[0]).yaw, 1.2);
  await expect(page.getByTestId('slot-wire')).toHaveAttribute('data-ready', 'false');
  await aimAt(player, raised(rings[0], -1.5));
  await expect(page.getByTestId('slot-wire')).toHaveAttribute('data-ready', 'true');
  await player.frames(2);
  const before = await page.evaluateHandle(() => {
    const canvas = [...document.querySelectorAll<HTMLCanvasElement>('canvas.overlay')].at(-1)!;
    const picture = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
    picture.drawImage(canvas, 0, 0);
    return { picture, camera: window.duskhold!.scene.stage.camera.clone() };
  });

  await page.mouse.down({ button: 'right' });
  await expect.poll(async () => distance(await player.hero(), from), QUICKLY).toBeGreaterThan(5);
  await page.mouse.up({ button: 'right' });
  await hasDone(player, { type: 'wireRelease' });
  const { anchor } = (await steps(player)).find((event) => event.type === 'wire')!;
  expect(distance(anchor, rings[0])).toBeLessThan(1.5);

  const paintedAbout = (point: Vec3) =>
    before.evaluate(({ picture, camera }, place) => {
      const { width, height } = picture.canvas;
      const { x, y } = camera.position.clone().copy(place).project(camera);
      const { data } = picture.getImageData(((1 + x) * width) / 2 - 4, ((1 - y) * height) / 2 - 4, 9, 9);
      return data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
    }, point);
  expect(await paintedAbout(anchor)).toBeGreaterThan(20);
  expect(await paintedAbout(raised(anchor, 3))).toBe(0);
}

async function climbByCrystals(player: Player) {
  const { page } = player;
  const { from, spots } = passageBy('crystals');
  await standAt(player, from);
  for (const [thrown, spot] of spots.slice(0, 2).entries()) {
    await aimAt(player, raised(spot, 0.3));
    await heroComesTo(player, { crystalTicks: 0 });
    await page.keyboard.press('KeyX');
    await expect(page.getByRole('img', { name: `${thrown + 1} of 6 crystals out` })).toBeVisible();
  }
  await hasDone(player, { type: 'crystal' });
  const [lower, upper] = await player.read(({ session }) => [...session.site.holds.keys()]);

  await walkUpTo(player, { ...spots[0], y: from.y }, from);
  await page.keyboard.press('Space');
  await heroComesTo(player, { mode: Mode.Hang, hold: lower });
  await expect(page.getByTestId('key-hints')).toContainText('Next hold');
  await player.holding(['KeyW'], () => heroComesTo(player, { mode: Mode.Hang, hold: upper, climbTicks: 0 }));
  expect((await steps(player)).filter(({ type }) => type === 'grab')).toHaveLength(2);
}

/** A wall with no hold on it yet. Jump is tapped until one tap finds the hero in the air. */
async function kickOffAWall(player: Player) {
  const { from, spots } = passageBy('crystals');
  await walkUpTo(player, { ...spots[0], y: from.y }, from);
  await expect(async () => {
    await player.page.keyboard.press('Space');
    expect(await steps(player)).toContainEqual(expect.objectContaining({ type: 'wallJump' }));
  }).toPass({ intervals: [100] });
}

test('every move can be made with keys and mouse, and compiles no shader', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 270 });
  await page.addInitScript(() =>
    localStorage.setItem('duskhold.settings', JSON.stringify({ graphics: 'low', reducedMotion: true })),
  );
  const player = new Player(page);
  const programs = () => player.read(({ scene }) => scene.stage.renderer.info.programs!.length);
  await player.enter('Kaede');
  await player.chooseStage('escape');
  await player.start();
  await player.read(({ session }) => void session.on('step', (event) => window.steps?.push(event)));
  const compiled = await programs();

  await test.step('hurdle, vault, mantle and climb', () => crossObstacles(player));
  await test.step('the wire', () => swingOnTheWire(player));
  await test.step('a wall jump', () => kickOffAWall(player));
  await test.step('crystals', () => climbByCrystals(player));
  expect(await programs()).toBe(compiled);
});
