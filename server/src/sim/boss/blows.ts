import { dealDamage, shoveHero } from '#server/sim/combat/damage.ts';
import { shatterHoldsOn } from '#server/sim/party/holds.ts';
import { isInPlay, type Player, playerAt } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { blowsBetween, type DueBlow } from '#shared/boss/act.ts';
import { blowPoint, withinReach } from '#shared/boss/arm.ts';
import type { BossBody } from '#shared/boss/body.ts';
import { isOnBoss, isOpenBetween } from '#shared/boss/sight.ts';
import { BOSS, BOSS_BLOWS, BOSS_DIFFICULTY, type BossBlowId, GIANT } from '#shared/content/boss.ts';
import { clamp, flatDistance, raised, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, isHeld } from '#shared/net/input.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Hero } from '#shared/player/hero.ts';
import { BOSS_RIDE } from '#shared/world/mover.ts';
import { foremostClock, MAX_DRIFT_TICKS } from './schedule.ts';

/** Someone who is thrown off catches no hold for this long. */
const DAZED_TICKS = ticksOf(0.8);
/** Feet that are higher than this have jumped the quake. */
const QUAKE_HEIGHT = 0.3;
/** Crystals outlast the blow that breaks them by this much, so that a climber meets the blow first. */
const SHATTER_TICKS = ticksOf(0.25);

/** Whether each blow catches a hero who is within its radius or, if it has none, on the body. */
const CATCHES: Readonly<Record<BossBlowId, (hero: Hero, at: Vec3) => boolean>> = {
  fist: (hero, at) => hero.y < at.y + GIANT.fistRadius * 2,
  quake: (hero, at) => hero.y < at.y + QUAKE_HEIGHT,
  shake: ({ buttons }) => !isHeld(buttons, Button.Guard),
  thunder: () => true,
  roar: () => true,
};

export function strikePlayer(world: World, player: Player, blow: { damage: number; from: Vec3; shove: number }): void {
  const damage = Math.round(blow.damage * BOSS_DIFFICULTY[world.settings.difficulty].damage);
  dealDamage(world, { type: 'player', player }, { ...blow, damage, tick: player.defence.moment });
}

function meet(world: World, body: BossBody, player: Player, { id, tick }: DueBlow): void {
  const { hero } = player;
  const { damage, shove, radius } = BOSS_BLOWS[id];
  const from = blowPoint(id, body.poseAt(tick));
  const isOnBody = radius === 0;
  if (isOnBoss(hero) !== isOnBody || !CATCHES[id](hero, from)) return;
  if (isOnBody) {
    hero.climbTicks = DAZED_TICKS;
    shoveHero(hero, from, shove);
    return strikePlayer(world, player, { damage, from, shove: 0 });
  }
  const isInRange = flatDistance(from, hero) <= radius && hero.y > from.y - 1;
  if (isInRange && isOpenBetween(world.site.physics, raised(from, GIANT.fistRadius), chestOf(hero))) {
    strikePlayer(world, player, { damage, from, shove });
  }
}

/** A player sees the giant by their hero's clock, so each blow meets them as that clock reaches it. */
export function landBlows(world: World, body: BossBody): void {
  const { tick, boss } = world;
  for (const player of world.players) {
    const met = boss.met.get(player) ?? tick;
    const moment = Math.max(met, clamp(player.hero.clock, tick - MAX_DRIFT_TICKS, tick + MAX_DRIFT_TICKS));
    boss.met.set(player, moment);
    if (isInPlay(player)) for (const blow of blowsBetween(body.acts, met, moment)) meet(world, body, player, blow);
  }
  if (blowsBetween(body.acts, tick - 1, tick).some(({ id }) => BOSS_BLOWS[id].shatters)) {
    shatterHoldsOn(world, BOSS_RIDE, tick + SHATTER_TICKS);
  }
}

/** Keeps the fist's mark on its prey, until the blow is too near to turn. */
export function aimFist(world: World, body: BossBody): void {
  const smash = blowsBetween(body.acts, foremostClock(world) + ticksOf(BOSS.lockSeconds), Infinity).find(
    ({ id }) => id === 'fist',
  );
  const prey = playerAt(world, world.boss.prey);
  if (!smash || !prey || isOnBoss(prey.hero)) return;
  const { x, z } = withinReach(smash.act, prey.hero);
  Object.assign(smash.act, { aimX: Math.fround(x), aimZ: Math.fround(z) });
}
