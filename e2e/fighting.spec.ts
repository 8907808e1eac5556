import type { Page } from '@playwright/test';
import { Action } from '#shared/combat/action.ts';
import { ITEMS } from '#shared/content/items.ts';
import type { MonsterKind } from '#shared/content/monsters.ts';
import { Cut, Weapon } from '#shared/content/weapons.ts';
import { angleBetween, anglesTo, directionOf, pointAlong, raised } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { expect, test } from './fixtures.ts';
import { resources } from './memory.ts';
import { Player } from './player.ts';

declare global {
  interface Window {
    /** Every event of the session, and all that the HUD said for a moment, which a slow test would otherwise miss. */
    heard: { type: string }[];
    said: Set<string>;
  }
}

const TOUGHEST_TIER = 5;

function record(player: Player) {
  return player.read(({ session }) => {
    Object.assign(window, { heard: [], said: new Set() });
    session.on('event', (event) => window.heard.push(event));
    session.on('step', (event) => window.heard.push(event));
    new MutationObserver(() => {
      for (const id of ['callouts', 'refusal', 'cast-bar', 'chain', 'energy']) {
        window.said.add(`${id}: ${document.querySelector(`[data-testid=${id}]`)?.textContent.trim()}`);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

function hears(page: Page, event: object, timeout?: number) {
  return expect
    .poll(() => page.evaluate(() => window.heard), { timeout })
    .toContainEqual(expect.objectContaining({ ...event }));
}

function says(page: Page, text: RegExp, timeout?: number) {
  return expect.poll(() => page.evaluate(() => [...window.said].join('\n')), { timeout }).toMatch(text);
}

/** Stands at the first glade's threshold, facing back down the path, where it is open and no patrol comes. */
async function standInTheOpen(player: Player) {
  const { from, to } = await player.read(({ session: { site } }) => ({
    from: site.level.glades![0].threshold,
    to: site.level.starts[0],
  }));
  const { yaw } = anglesTo(from, to);
  await player.teleport(raised(from, 0.2));
  await player.look(yaw, -0.1);
  const spawn = (kind: MonsterKind, metres: number, turn = 0) => {
    const at = pointAlong(from, directionOf(yaw + turn, 0), metres);
    return player.send({ type: 'spawn', kind, count: 1, tier: TOUGHEST_TIER, at });
  };
  return { spawn };
}

test('a player arms, throws, casts, parries, focuses and finishes a chain in the Hunt', async ({ page }) => {
  const player = new Player(page);
  const slot = (action: string) => page.getByTestId(`slot-${action}`);
  const click = async () => [await page.mouse.down(), await page.mouse.up()];
  await player.enter('Kaede');
  await player.chooseStage('hunt');
  await player.start();
  await record(player);
  const { programs } = await resources(player);

  await test.step('picks up the weapon', async () => {
    await expect(slot('attack')).toContainText('Unarmed');
    const shrine = await player.read(({ session }) =>
      session.site.level.pickups!.find(({ kind }) => kind === 'weapon')!,
    );
    await player.teleport(raised(shrine.at, 0.3));
    await expect(page.getByTestId('prompt')).toContainText(/Shuriken and katana.*F Pick up/);
    await page.keyboard.press('f');
    await expect(slot('attack')).toContainText('Shuriken');
    await click();
    await hears(page, { type: 'throw' });
  });

  const { spawn } = await standInTheOpen(player);

  await test.step('aims and throws each item', async () => {
    await page.keyboard.press('g');
    await says(page, /refusal: You have none left/);
    await player.send({ type: 'grant' });
    await expect(slot('bomb')).toContainText(`${ITEMS.bomb.max}`);
    await player.holding(['g'], () => expect.poll(async () => (await player.hero()).action).toBe(Action.Aim));
    await hears(page, { type: 'blast' });

    const devTools = await page.context().newCDPSession(page);
    const thumb = { button: 'back', ...player.mouse, clickCount: 1 } as const;
    await devTools.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...thumb });
    await devTools.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...thumb });
    await expect.poll(() => player.read(({ session }) => session.state.patches.size)).toBe(1);

    await page.keyboard.press('Tab');
    for (const item of ['bomb', 'caltrops'] as const) {
      await expect(page.getByTestId(`count-${item}`)).toHaveText(`${ITEMS[item].max - 1}`);
    }
    await page.keyboard.press('Tab');
    await expect(page.getByTestId('crosshair')).toBeVisible();
  });

  await test.step('drags a skill onto the bar and casts it', async () => {
    await page.keyboard.press('k');
    await page.getByTestId('skill-cursedClaw').dragTo(slot('slot5'), { steps: 3 });
    await expect(slot('slot5')).toHaveAccessibleName('Slot 5: Cursed Claw');
    await page.keyboard.press('k');
    await player.takeControl();
    await page.keyboard.press('5');
    await hears(page, { type: 'skill', skill: 'cursedClaw' });
    await says(page, /energy: 80/);
    await page.keyboard.press('1');
    await says(page, /refusal: No target/);
  });

  await test.step('casts by a click, and moves that skill by keyboard alone without ending its cooldown', async () => {
    await page.keyboard.press('k');
    await slot('slot4').click();
    await expect(page.getByTestId('armour')).toBeVisible();
    await page.getByTestId('skill-fear').focus();
    await page.keyboard.press('Tab');
    await page.keyboard.press('2');
    await expect(slot('slot2')).toHaveAccessibleName('Slot 2: Curse Armour');
    await expect(slot('slot2').getByTestId('cooldown')).toBeVisible();
    await expect(slot('slot4')).toHaveAccessibleName('Slot 4: Rupture');
    expect(await page.evaluate(() => JSON.parse(localStorage['duskhold.settings']).skillBar[1])).toBe('curseArmour');
    await page.keyboard.press('k');
    await player.takeControl();
  });

  await player.keepAlive();

  const alive = () => player.read(({ session }) => session.state.monstersAlive);
  const patrol = await alive();

  await test.step('parries', async () => {
    await spawn('grunt', 3);
    await expect(async () => {
      await page.waitForFunction(
        (windUp) => {
          const { state, stateAge } = window.duskhold!.session.monsters;
          return state.some((each, at) => each === windUp && stateAge[at] > 0.1);
        },
        MonsterState.WindUp,
        { polling: 20 },
      );
      await page.keyboard.press('e');
      await hears(page, { type: 'warded', by: 'parry' }, 1500);
    }).toPass({ intervals: [0] });
    await says(page, /callouts: Parry/);
  });

  const isFocused = async () => ((await player.hero()).buttons & Button.Focus) !== 0;
  /** Kills all that is near, and expects the focus to let go. */
  const slay = async () => {
    await expect.poll(alive).toBeGreaterThan(patrol);
    await player.send({ type: 'blast', at: await player.position(), radius: 25, damage: 10_000 });
    await expect.poll(alive).toBe(patrol);
    await expect.poll(isFocused).toBe(false);
  };
  /** A brute can throw the player out of its sight, which ends a focus. */
  const focus = () =>
    expect(async () => {
      if (!(await isFocused())) await page.mouse.click(player.mouse.x, player.mouse.y, { button: 'middle' });
      await expect(slot('focus')).toHaveAttribute('aria-current', 'true', { timeout: 2000 });
    }).toPass({ intervals: [0] });

  await test.step('focuses, switches target, circles it and casts at it', async () => {
    await slay();
    await standInTheOpen(player);
    await spawn('brute', 10, 0.2);
    await spawn('brute', 10, -0.2);
    await focus();
    const blastFocus = async () => {
      await page.evaluate(() => (window.heard = []));
      await expect(async () => {
        await focus();
        await page.keyboard.press('1');
        await hears(page, { type: 'skill', skill: 'curseBlast' }, 2000);
        // A page that stalls through a whole cast shows no bar for it.
        await says(page, /cast-bar: Curse Blast/, 100);
      }).toPass();
      return page.evaluate(() =>
        Reflect.get(
          window.heard.find(({ type }) => type === 'skill')!,
          'target',
        ),
      );
    };
    const first = await blastFocus();
    await hears(page, { type: 'hit', target: 'monster' });
    // The other one is on one side or the other.
    let notch = 100;
    await expect(async () => {
      await page.mouse.wheel(0, (notch = -notch));
      expect(await blastFocus()).not.toBe(first);
    }).toPass({ intervals: [0] });

    const cameraYaw = () => player.read(({ camera }) => camera.yaw);
    await focus();
    const before = await cameraYaw();
    await player.holding(['d'], () =>
      expect.poll(async () => Math.abs(angleBetween(before, await cameraYaw()))).toBeGreaterThan(0.7),
    );
  });

  await test.step('finishes a chain, and lets go of a dead target', async () => {
    await page.keyboard.press('q');
    await expect.poll(async () => (await player.hero()).weapon).toBe(Weapon.Katana);
    await expect(async () => {
      await click();
      const cuts = await page.evaluate(() => window.heard.filter(({ type }) => type === 'cut'));
      expect(cuts).toContainEqual(expect.objectContaining({ strike: Cut.Cleave }));
      const said = await page.evaluate(() => [...window.said].join('\n'));
      for (const hint of [/chain: Slash.*Backslash/, /chain: Cleave/]) expect(said).toMatch(hint);
    }).toPass({ intervals: [60] });
    await slay();
    await standInTheOpen(player);
    await spawn('grunt', 6);
    await focus();
    await slay();
  });
  expect((await resources(player)).programs).toBe(programs);
});
