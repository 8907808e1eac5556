import { onTestFinished } from 'vitest';
import { type AbilityId, STAGES } from '#shared/content/stages.ts';
import { anglesTo, directionOf, flatDistance, type Vec3, vec3 } from '#shared/core/math.ts';
import type { StepEvent } from '#shared/net/events.ts';
import { Button, type Input, neutralInput, setMove } from '#shared/net/input.ts';
import type { Level } from '#shared/world/level.ts';
import { Site } from '#shared/world/site.ts';
import type { Solid, Trait } from '#shared/world/solid.ts';
import { openField } from '#shared/world/testing.ts';
import { chestOf } from './body.ts';
import { deepestContact } from './contact.ts';
import { createHero, type Hero } from './hero.ts';
import { stepHero } from './step.ts';

export const EAST: number = Math.PI / 2;

/** One hero in a site of its own, stepped by hand. */
export interface Rig {
  readonly site: Site;
  readonly hero: Hero;
  readonly input: Input;
  readonly step: (count?: number) => StepEvent[];
  /** Pushes and aims along a yaw. */
  readonly head: (yaw: number, buttons?: number) => void;
  readonly aimAt: (target: Vec3) => void;
  /** How far the hero goes over the ground in each of so many steps. */
  readonly strides: (count: number) => number[];
  /** How deep the hero is in a solid. */
  readonly overlap: () => number;
}

export function box(center: Vec3, half: Vec3, traits?: readonly Trait[]): Solid {
  return { shape: 'box', center, half, yaw: 0, surface: 'stone', traits };
}

/** The site is freed when the test ends. */
export function stand(
  at: Vec3,
  level: Level = openField(),
  abilities: readonly AbilityId[] = STAGES.defense.abilities,
): Rig {
  const site = new Site(level);
  onTestFinished(() => site.free());
  const hero = Object.assign(createHero(), at);
  const input = neutralInput();
  const step: Rig['step'] = (count = 1) =>
    Array.from({ length: count }, () => stepHero(hero, input, site, abilities)).flat();
  const head: Rig['head'] = (yaw, buttons = Button.Sprint) => {
    const way = directionOf(yaw, 0);
    setMove(input, way.x, way.z);
    Object.assign(input, { buttons, aimYaw: yaw });
  };
  const aimAt: Rig['aimAt'] = (target) => {
    const { yaw, pitch } = anglesTo(chestOf(hero), target);
    Object.assign(input, { aimYaw: yaw, aimPitch: pitch });
  };
  const strides: Rig['strides'] = (count) =>
    Array.from({ length: count }, () => {
      const before = { ...hero };
      step();
      return flatDistance(before, hero);
    });
  const overlap: Rig['overlap'] = () =>
    deepestContact(site.physics.near(chestOf(hero), vec3(1, 2, 1)), hero)?.depth ?? 0;
  return { site, hero, input, step, head, aimAt, strides, overlap };
}
