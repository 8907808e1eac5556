import { teleport } from '#server/sim/party/player.ts';
import { addPuppet, advance, bakeForTests, eventsOf, quietWorld } from '#server/sim/testing.ts';
import { planAt } from '#shared/build/grid.ts';
import { NEXUS } from '#shared/content/defense.ts';
import { HERO } from '#shared/content/hero.ts';
import { MONSTERS } from '#shared/content/monsters.ts';
import { flatDistance, vec3 } from '#shared/core/math.ts';
import { Button } from '#shared/net/input.ts';
import { openField } from '#shared/world/testing.ts';
import { describe, expect, test } from 'vitest';
import { feetOf } from './footing.ts';
import { build, endure, ringOfWalls, spawn } from './testing.ts';
import { slayMonster } from './wounds.ts';

const baked = await bakeForTests(openField());
const { bow, playerDamage } = MONSTERS.archer;
const PLACE = vec3(30, 0, 30);
const SCREEN = planAt(vec3(7, 0, 7), 'wall', 2, 'iron');

function range(from = vec3(30, 0, 5)) {
  const world = quietWorld(baked);
  const player = addPuppet(world, PLACE);
  const slot = spawn(world, from, { kind: 'archer', brain: 'prowler' });
  const untilShot = () => advance(world, 15, () => eventsOf(world, 'arrow').length > 0);
  return { world, player, slot, untilShot, gap: () => flatDistance(feetOf(world.horde, slot), player.hero) };
}

describe('an archer', () => {
  test('stops well short of a player and shoots', () => {
    const { world, player, gap } = range();
    advance(world, 15);
    expect(gap()).toBeGreaterThan(bow.keepMetres);
    expect(player.health).toBeLessThanOrEqual(HERO.health - 3 * playerDamage);
  });

  test('backs away from a player who is close, between shots', () => {
    const { world, gap } = range(vec3(30, 0, 28));
    advance(world, 12);
    expect(gap()).toBeGreaterThan(bow.keepMetres - 0.1);
    expect(eventsOf(world, 'arrow').length).toBeGreaterThanOrEqual(3);
  });

  test('shoots when it is cornered', () => {
    const { world, player } = range(vec3(30, 0, 29));
    build(world, ringOfWalls(1, 'iron', vec3(8, 0, 8)));
    advance(world, 12);
    expect(player.health).toBeLessThanOrEqual(HERO.health - 3 * playerDamage);
  });

  test('holds its fire until it has walked to where it can see', () => {
    const { world, player, slot, untilShot } = range(vec3(30, 0, 20));
    build(world, [SCREEN]);
    untilShot();
    expect(Math.abs(world.horde.x[slot] - PLACE.x)).toBeGreaterThan(1.5);
    advance(world, 1);
    expect(player.health).toBe(HERO.health - playerDamage);
  });

  test('shoots the Nexus from afar, but has to break a wall that hides it', () => {
    const [open, walled] = [quietWorld(baked), quietWorld(baked)];
    build(walled, ringOfWalls(1, 'iron'));
    for (const world of [open, walled]) spawn(world, vec3(0, 0, -25), { kind: 'archer' });
    expect([endure(open, 15) > 0, endure(walled, 15)]).toEqual([true, 0]);
    expect(open.horde.z[0]).toBeLessThan(-bow.keepMetres - NEXUS.radius);
    expect([...walled.pieces.bySlot.values()].some(({ hits }) => hits > 0)).toBe(true);
  });
});

describe('an arrow', () => {
  test('takes time, and flies on after its archer has died', () => {
    const { world, player, slot, untilShot, gap } = range();
    untilShot();
    const flight = gap() / bow.arrowSpeed;
    slayMonster(world, slot);
    expect(Math.abs(advance(world, 2, () => player.health < HERO.health) - flight)).toBeLessThan(0.1);
    expect(eventsOf(world, 'arrowEnd')).toEqual([{ type: 'arrowEnd', id: eventsOf(world, 'arrow')[0].id }]);
  });

  test('misses a player who steps aside', () => {
    const { world, player, untilShot } = range();
    untilShot();
    teleport(player.hero, vec3(31, 0, 30));
    advance(world, 1.5);
    expect([player.health, world.horde.arrows, eventsOf(world, 'arrowEnd')]).toEqual([HERO.health, [], []]);
  });

  test('is stopped by a wall that goes up while it flies', () => {
    const { world, player, untilShot } = range();
    untilShot();
    build(world, [SCREEN]);
    advance(world, 1.5);
    expect([player.health, eventsOf(world, 'arrowEnd').length]).toEqual([HERO.health, 1]);
  });

  test.each([
    ['parry', 0.3, 0],
    ['guard', 0, playerDamage / 2],
  ])('can be met with a %s', (by, delay, damage) => {
    const { world, player, untilShot } = range();
    untilShot();
    advance(world, delay);
    player.input.buttons = Button.Guard;
    advance(world, 1);
    expect([eventsOf(world, 'warded').map((event) => event.by), player.health]).toEqual([[by], HERO.health - damage]);
  });
});
