import { HERO } from '#shared/content/hero.ts';
import { type Vec3, vec3 } from '#shared/core/math.ts';
import { bodyFits } from '#shared/player/contact.ts';
import { groundUnder, isWalkable } from '#shared/player/ground.ts';
import type { Site } from '#shared/world/site.ts';

/** Whether a hero who is put here at any time stands, on ground that does not move and with room for the body. */
export function hasFooting(site: Site, feet: Vec3): boolean {
  const near = site.physics.near(feet, vec3(HERO.radius, HERO.height, HERO.radius));
  const fixed = near.filter(({ owner }) => owner.type !== 'mover');
  const ground = groundUnder(site.level.terrain, fixed, feet, HERO.stepHeight);
  if (!ground || !isWalkable(ground) || ground.y > feet.y + HERO.stepHeight) return false;
  return bodyFits(site, vec3(feet.x, ground.y, feet.z));
}
