import { beforeAll, describe, expect, it } from 'vitest';
import { ShoulderCamera } from '#client/app/play/shoulder-camera.ts';
import { DEFAULT_SKILL_BAR, placeSkill } from '#client/settings/skill-bar.ts';
import { outlookOn } from '#shared/combat/targeting.fixture.ts';
import { LOB_IDS } from '#shared/content/items.ts';
import { TARGETING } from '#shared/content/targeting.ts';
import { Cut } from '#shared/content/weapons.ts';
import { angleBetween, anglesTo, flatDistance, vec3 } from '#shared/core/math.ts';
import { Button, setMove } from '#shared/net/input.ts';
import { MonsterState } from '#shared/net/monster-columns.ts';
import { chestOf } from '#shared/player/body.ts';
import { stand } from '#shared/player/testing.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { chainHint } from './chain-hint.ts';
import { FocusLock } from './focus-lock.ts';
import { aimLineOf, pitchToReach } from './lob-aim.ts';

beforeAll(loadPhysics);

const HOME = vec3(40, 0, 0);

function focusedOn(outlook) {
  const focus = new FocusLock();
  focus.toggle(outlook);
  expect(focus.target).not.toBe(0);
  return focus;
}

describe('focus', () => {
  it('switches target, and lets go on a second press', () => {
    const outlook = outlookOn([{}, { x: -4 }]);
    const focus = focusedOn(outlook);
    focus.shift(outlook, 'right');
    expect(focus.at.x).toBe(-4);
    focus.toggle(outlook);
    expect([focus.target, focus.at]).toEqual([0, undefined]);
  });

  it.each([
    ['dies', { state: MonsterState.Dying }],
    ['is replaced in its slot', { generation: 1 }],
    ['gets far away', { z: TARGETING.leashMetres + 1 }],
  ])('lets go of a monster that %s', (_what, change) => {
    const focus = focusedOn(outlookOn([{}]));
    focus.follow(outlookOn([change, { x: 1 }]), 0.01);
    expect(focus.target).toBe(0);
  });

  it('outlasts a monster that passes behind a tree, but not one that stays hidden', () => {
    const [seen, hidden] = [outlookOn([{}]), outlookOn([{}], () => true)];
    const focus = focusedOn(seen);
    for (const outlook of [hidden, seen, hidden]) focus.follow(outlook, TARGETING.hiddenSeconds - 0.1);
    expect(focus.target).not.toBe(0);
    focus.follow(hidden, 0.2);
    expect(focus.target).toBe(0);
  });

  it.each([2, 4, 9])('circles at a steady %i m on sideways input, facing the target', (metres) => {
    const { hero, input, step } = stand(HOME);
    const focus = focusedOn({ ...outlookOn([{ x: HOME.x, z: metres }]), from: chestOf(HOME) });
    let turned = 0;
    for (let tick = 0; tick < 1200; tick++) {
      const { yaw } = anglesTo(hero, focus.at);
      const way = focus.wayOf(hero, { ahead: 0, right: 1 }, 0);
      setMove(input, way.x, way.z);
      Object.assign(input, { aimYaw: yaw, buttons: Button.Focus });
      step();
      turned += angleBetween(yaw, anglesTo(hero, focus.at).yaw);
      expect(Math.abs(flatDistance(hero, focus.at) - metres)).toBeLessThan(0.25);
    }
    expect(turned).toBeGreaterThan(Math.PI * 2);
    expect(Math.abs(angleBetween(hero.yaw, input.aimYaw))).toBeLessThan(0.1);
  });

  it('turns the camera onto the target, whatever the mouse does', () => {
    const { site } = stand(HOME);
    const camera = new ShoulderCamera();
    camera.lockedOn = vec3(HOME.x + 8, 4, -6);
    for (let frame = 0; frame < 90; frame++) {
      camera.turn({ yaw: 0.2, pitch: -0.2 });
      camera.follow(site.physics, HOME, 1 / 60);
    }
    const { yaw, pitch } = anglesTo(camera.position, camera.lockedOn);
    expect(Math.hypot(angleBetween(yaw, camera.yaw), pitch - camera.pitch)).toBeLessThan(0.01);
  });

  it.each(LOB_IDS)('lands a %s on the target', (item) => {
    const { physics } = stand(HOME).site;
    for (const z of [3, 6, 9]) {
      const target = vec3(HOME.x, 0.8, z);
      const { path } = aimLineOf(physics, item, chestOf(HOME), 0, pitchToReach(physics, item, chestOf(HOME), target));
      expect(flatDistance(path.at(-1), target)).toBeLessThan(0.6);
    }
  });
});

it('hints at the strike that a press would give at that moment', () => {
  const open = (ticks) => chainHint(Cut.Backslash, ticks).next.flatMap(({ name, isOpen }) => (isOpen ? name : []));
  expect([open(5), open(40), open(57)]).toEqual([['Cleave'], ['Whirlwind', 'Uppercut'], []]);
  expect(chainHint(Cut.Cleave, 0)).toEqual({ name: 'Cleave', next: [] });
});

it('replaces, swaps and empties the slots of the action bar', () => {
  const [first, second, ...rest] = DEFAULT_SKILL_BAR;
  expect(placeSkill(DEFAULT_SKILL_BAR, 0, 'cursedClaw')).toEqual(['cursedClaw', second, ...rest]);
  expect(placeSkill(DEFAULT_SKILL_BAR, 0, second)).toEqual([second, first, ...rest]);
  expect(placeSkill([null, second, ...rest], 1, null)).toEqual([null, null, ...rest]);
});
