import { beforeAll, expect, it } from 'vitest';
import { LAIR_AT, lairField } from '#shared/boss/testing.ts';
import { BOSS_PHASES } from '#shared/content/boss.ts';
import { vec3 } from '#shared/core/math.ts';
import { Mode } from '#shared/player/body.ts';
import { stand } from '#shared/player/testing.ts';
import { FOR_EVER } from '#shared/world/hold.ts';
import { BOSS_RIDE } from '#shared/world/mover.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { hintFor } from './boss-hint.ts';

beforeAll(loadPhysics);

const { x, z } = LAIR_AT;
const STILL = { fromTick: 0, pace: 1, fromX: x, fromZ: z, fromYaw: 0, x, z, yaw: 0, aimX: x, aimZ: z + 6 };
const BACK = BOSS_PHASES[0].seal.z;

function hint({ id = 'stride', ahead = BACK - 0.4, crystal = 0, hangs = false, gaze = 0, broken = 0 }) {
  const { site, hero } = stand(vec3(x, hangs ? crystal - 2.1 : 0, z + ahead), lairField());
  site.boss.acts = [{ ...STILL, id }];
  const hold = { ...vec3(0, crystal, BACK), outX: 0, outZ: -1, mover: BOSS_RIDE, fromTick: 0, untilTick: FOR_EVER };
  if (crystal > 0) site.holds.set(1, hold);
  if (hangs) Object.assign(hero, { mode: Mode.Hang, ride: BOSS_RIDE, hold: 1 });
  return hintFor({ site, body: site.boss, hero, seenTick: 0, broken, gaze });
}

it.each([
  ['wait', { id: 'rise' }],
  ['circle', { ahead: 12 }],
  ['throw', { ahead: -5 }],
  ['throw', { ahead: -5, crystal: 7 }],
  ['catch', { ahead: -5, crystal: 3.5 }],
  ['climb', { crystal: 3.5, hangs: true }],
  ['strike', { crystal: 6.5, hangs: true }],
  ['wrongSide', { crystal: 3.5, hangs: true, broken: 1 }],
  ['fist', { id: 'smash', ahead: 6, gaze: 90 }],
  ['hide', { id: 'smash', ahead: 12, gaze: 90 }],
  ['quake', { id: 'stomp', ahead: -5 }],
  ['cling', { id: 'shake', crystal: 6.5, hangs: true }],
  ['leap', { id: 'thunder', crystal: 6.5, hangs: true }],
])('says %s in %o', (expected, situation) => {
  expect(hint(situation)).toBe(expected);
});
