import { copyFile, mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatTime } from '#client/hud/game/wording.ts';
import { createEscape } from '#shared/content/escape/escape.ts';
import { distance, pointBetween } from '#shared/core/math.ts';
import { routeOf } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { startBuiltServer } from './built-server.ts';
import { test as base, expect } from './fixtures.ts';
import { heapBytes, resources } from './memory.ts';
import { Player } from './player.ts';
import { recordTexts } from './record.ts';

const SAVED_FILE = join(import.meta.dirname, '../shared/src/content/escape/checkpoints.json');
const STAGE_CHANGES = process.env.LONG_TESTS ? 200 : 4;
const MAX_HEAP_GROWTH_BYTES = 4_000_000;

const level = createEscape();
const { checkpoints, exit, pits } = routeOf(level);

const test = base.extend<{ dev: boolean; dataFile: string }>({
  dev: [true, { option: true }],
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  dataFile: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), 'duskhold-'));
    await copyFile(SAVED_FILE, join(folder, 'checkpoints.json'));
    await use(join(folder, 'checkpoints.json'));
    await rm(folder, { recursive: true });
  },
  server: async ({ dev, dataFile }, use) => {
    const server = await startBuiltServer(dev ? ['--dev', '--checkpoints-file', dataFile] : []);
    await use(server);
    await server.stop();
  },
});

test.use({ viewport: { width: 480, height: 270 } });

test('a party changes stage, reads a sign, falls, finishes, and goes back and forth with level memory', async ({
  page,
}) => {
  test.setTimeout(300_000 + STAGE_CHANGES * 20_000);
  const player = new Player(page);
  let sockets = 0;
  page.on('websocket', () => sockets++);
  await page.addInitScript(() =>
    localStorage.setItem('duskhold.settings', JSON.stringify({ graphics: 'low', bindings: { jump: ['KeyJ', ''] } })),
  );
  await player.enter('Kaede');

  await test.step('the stage changes behind a loading screen, with the same connection and sound', async () => {
    await expect.poll(() => player.read(({ audio }) => audio.state)).toBe('running');
    const heard = await page.evaluateHandle(() => {
      const { audio } = window.duskhold!;
      const update = audio.update.bind(audio);
      const whileLoading = new Set<string>();
      audio.update = (frame) => {
        if (document.querySelector('[data-testid=loading]')) whileLoading.add(`${frame.mood} ${audio.state}`);
        update(frame);
      };
      return whileLoading;
    });
    const progress = await recordTexts(page, '[data-testid=loading] [role=progressbar]');
    await expect(page.getByRole('radiogroup', { name: 'Difficulty' })).toBeVisible();
    await player.chooseStage('escape');
    await expect(page.getByRole('heading', { name: 'Escape' })).toBeVisible();
    await expect(page.getByRole('radiogroup', { name: 'Difficulty' })).toHaveCount(0);
    const percents = (await progress()).map(Number);
    expect(percents.length).toBeGreaterThan(2);
    expect(percents).toEqual(percents.toSorted((a, b) => a - b));
    expect(await heard.evaluate((frames) => [...frames])).toEqual(['title running']);
    expect(sockets).toBe(1);
  });

  await test.step('a sign types itself out, with the key that the player has bound', async () => {
    const typed = await recordTexts(page, '[data-sign=escape-run] [data-testid=sign-typed]');
    await page.getByTestId('start').click();
    await expect.poll(() => player.read(({ session }) => session.state.phase)).toBe('running');
    await page.keyboard.press('KeyJ');
    await player.takeControl();
    const [{ at, text }] = level.signs;
    await player.teleport(pointBetween(at, checkpoints[0].at, 0.4));
    const keys: Record<string, string> = { forward: 'W', left: 'A', back: 'S', right: 'D', jump: 'J' };
    const whole = text.replace(/\{(\w+)\}/g, (_, action: string) => keys[action]);
    await expect(page.getByTestId('sign-typed')).toHaveText(whole);
    await expect(page.getByTestId('sign-typed').locator('kbd')).toHaveText(Object.values(keys));
    await expect(page.getByTestId('signs-spoken')).toHaveText(whole);
    const stages = await typed();
    expect(stages.length).toBeGreaterThan(2);
    expect(stages.filter((stage) => !whole.startsWith(stage))).toEqual([]);
    for (const id of ['nexus-health', 'purse-wood']) await expect(page.getByTestId(id)).toHaveCount(0);
  });

  await test.step('a fall returns to the latest checkpoint', async () => {
    const news = await recordTexts(page, '.notice');
    const { at, name } = checkpoints[1];
    await player.teleport(at);
    await expect(page.getByTestId('checkpoint')).toHaveText(name);
    await expect(page.locator('[data-sign=escape-run]')).toHaveCount(0);
    await player.send({ type: 'teleport', to: { ...at, x: -level.halfSize + 5, y: pits[0].max.y - 1 } });
    await expect
      .poll(news)
      .toEqual(expect.arrayContaining([`Checkpoint ${name}`, expect.stringContaining('You fell')]));
    await expect.poll(async () => distance(await player.hero(), at)).toBeLessThan(0.5);
  });

  await test.step('finishing shows the time', async () => {
    await player.teleport(pointBetween(exit.min, exit.max, 0.5));
    await expect(page.getByTestId('results')).toBeVisible();
    const time = formatTime(await player.read(({ session }) => session.me.finishTicks));
    await expect(page.getByRole('row', { name: 'Kaede' }).getByRole('cell')).toHaveText([time, '1', '0']);
  });

  await test.step(`memory levels off over ${STAGE_CHANGES} changes of stage`, async () => {
    const samples = [];
    for (let changes = 0; changes < STAGE_CHANGES; changes += 2) {
      await player.chooseStage('defense');
      await player.chooseStage('escape');
      await player.frames(2);
      samples.push({ heap: await heapBytes(player), ...(await resources(player)) });
    }
    const [settled, ...later] = samples;
    const megabytes = samples.map(({ heap }) => (heap / 1e6).toFixed(1));
    console.log(`Heap after each two changes, MB: ${megabytes.join(', ')}; ${JSON.stringify(await resources(player))}`);
    for (const { heap, ...graphics } of later) {
      expect(heap - settled.heap).toBeLessThan(MAX_HEAP_GROWTH_BYTES);
      expect(settled).toMatchObject(graphics);
    }
    expect(sockets).toBe(1);
  });
});

test('the editor adds, renames, reorders and inserts checkpoints, saves them and plays from one', async ({
  page,
  dataFile,
}) => {
  const player = new Player(page);
  const fetched: string[] = [];
  page.on('request', (request) => request.url().includes('editor') && fetched.push(request.url()));
  const names = checkpoints.map(({ name }) => name);
  const listed = page.getByTestId('checkpoint-name');
  const status = page.getByTestId('editor-status');
  const saved = async (): Promise<Checkpoint[]> => JSON.parse(await readFile(dataFile, 'utf8'));
  const press = (name: string | RegExp) => page.getByRole('button', { name }).press('Enter');
  const enter = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await player.enter('Kaede');
  await player.chooseStage('escape');
  expect(fetched).toEqual([]);
  await press('Checkpoint editor');
  await expect(listed).toHaveText(names);
  expect(fetched).not.toEqual([]);

  await press('Add at the end');
  await expect(listed).toHaveText([...names, 'New checkpoint 1']);
  await enter('Name', 'Afterthought');
  await press('Move up');
  names.splice(-1, 0, 'Afterthought');
  await expect(listed).toHaveText(names);

  await page.getByRole('radio', { name: names[0] }).press('Space');
  await page.keyboard.press('ArrowDown');
  await press('Fly to it');
  await press('Insert after 2');
  await enter('Name', 'Between');
  await page.getByRole('checkbox', { name: 'cave' }).press('Space');
  names.splice(2, 0, 'Between');
  await expect(listed).toHaveText(names);
  await enter('Radius', '500');
  await expect(status).toContainText('Refused. Checkpoint 3 (Between) has a bad radius');
  expect(await saved()).toEqual(checkpoints);

  await press('Save');
  await expect(status).toContainText('Saved');
  const written = await saved();
  expect(written.map(({ name }) => name)).toEqual(names);
  expect(written[2].sections).toEqual([...checkpoints[1].sections, 'cave']);

  const eye = () => player.read(({ scene }) => ({ y: scene.stage.camera.position.y }));
  const { y } = await eye();
  await press('Click to fly');
  await expect(page.getByTestId('editor')).toContainText('Rise');
  await page.keyboard.press('KeyF');
  await expect(listed).toHaveText(names.toSpliced(3, 0, 'New checkpoint 1'));
  await player.holding(['Space'], () => expect.poll(async () => (await eye()).y).toBeGreaterThan(y + 2));
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('editor')).not.toContainText('Rise');
  await press('Delete');
  await expect(listed).toHaveText(names);

  await page.getByRole('radio', { name: names[4] }).press('Space');
  await press('Play from here');
  await expect(page.getByTestId('checkpoint')).toHaveText(names[4]);
  await expect.poll(async () => distance(await player.hero(), written[4].at)).toBeLessThan(0.5);
});

test.describe('on a server without --dev', () => {
  test.use({ dev: false });

  test('there is no editor, and Escape can be reloaded and left', async ({ page }) => {
    const fetched: string[] = [];
    page.on('request', (request) => fetched.push(request.url()));
    const lobby = page.getByTestId('lobby');
    await page.goto('/');
    await page.getByLabel('Your name').fill('Kaede');
    await page.keyboard.press('Enter');
    await page.getByRole('radio', { name: 'Escape' }).press('Space');
    await expect(lobby.getByRole('heading', { name: 'Escape' })).toBeVisible();
    await page.reload();
    await expect(lobby.getByRole('heading', { name: 'Escape' })).toBeVisible();
    await expect(lobby).not.toContainText('editor');
    await lobby.getByRole('button', { name: 'Leave' }).press('Enter');
    await expect(page.getByTestId('title')).toBeVisible();
    expect(fetched.filter((url) => url.includes('editor'))).toEqual([]);
  });
});
