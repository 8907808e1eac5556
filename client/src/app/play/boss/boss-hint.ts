import type { BossHint } from '#client/hud/boss/boss-model.ts';
import { comingBlow, isSealOpen } from '#shared/boss/act.ts';
import { blowPoint } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { catchableHolds, isOnBoss, isOnSealSide, reachesSeal, sealPoint } from '#shared/boss/sight.ts';
import { BOSS_BLOWS, BOSS_PHASES, type BossBlowId } from '#shared/content/boss.ts';
import { flatDistance } from '#shared/core/math.ts';
import { Mode } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { intoFrame } from '#shared/world/frame.ts';
import type { Site } from '#shared/world/site.ts';

/** Above this, a player is told to take cover. */
const GAZE_WARNING = 55;
/** From within this, a player who is on the seal's side is told how to get on. */
const MOUNTING_METRES = 10;

const ANSWERS: Readonly<Record<BossBlowId, BossHint | undefined>> = {
  fist: 'fist',
  quake: 'quake',
  shake: 'cling',
  thunder: 'leap',
  roar: undefined,
};

export interface Predicament {
  readonly site: Site;
  readonly body: BossBody;
  readonly hero: Readonly<Hero>;
  readonly seenTick: number;
  readonly broken: number;
  readonly gaze: number;
}

function warning({ body, hero, gaze }: Predicament): BossHint | undefined {
  const blow = comingBlow(body.acts, hero.clock);
  if (blow) {
    const { radius } = BOSS_BLOWS[blow.id];
    const isUnder = flatDistance(blowPoint(blow.id, body.poseAt(blow.tick)), hero) <= radius;
    if (radius === 0 ? isOnBoss(hero) : isUnder && !isOnBoss(hero)) return ANSWERS[blow.id];
  }
  return gaze > GAZE_WARNING && !isOnBoss(hero) ? 'hide' : undefined;
}

function nextStep({ site, body, hero, seenTick, broken }: Predicament): BossHint {
  const { seal } = BOSS_PHASES[broken];
  if (!isSealOpen(body.acts, hero.clock)) return 'wait';
  const held = hero.mode === Mode.Hang && isOnBoss(hero) ? site.holds.get(hero.hold) : undefined;
  if (held) {
    if (reachesSeal(hero, sealPoint(body, broken, hero.clock))) return 'strike';
    return isOnSealSide(seal, held) ? 'climb' : 'wrongSide';
  }
  const { x, z } = intoFrame({ ...body.frameAt(hero.clock), lean: 0 }, hero);
  if (z * Math.sign(seal.z) < Math.abs(x) / 2 || Math.abs(z) > MOUNTING_METRES) return 'circle';
  return catchableHolds(site, body, seal, hero.clock, seenTick).length > 0 ? 'catch' : 'throw';
}

/** The one thing that a player should do now: answer a blow, or else take the next step towards the seal. */
export function hintFor(predicament: Predicament): BossHint | undefined {
  return predicament.hero.down ? undefined : (warning(predicament) ?? nextStep(predicament));
}
