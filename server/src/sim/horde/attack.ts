import { dealDamage } from '#server/sim/combat/damage.ts';
import { aimAtPlayer } from '#server/sim/combat/incoming.ts';
import type { World } from '#server/sim/world.ts';
import { type Slot, slotCenter } from '#shared/build/grid.ts';
import { covers, nextStrike, NO_STRIKE } from '#shared/combat/chain.ts';
import { HERO } from '#shared/content/hero.ts';
import { TIERS } from '#shared/content/monsters.ts';
import { angleBetween, turnTowards } from '#shared/core/math.ts';
import { monsterId, MonsterState } from '#shared/net/monster-columns.ts';
import { looseArrow } from './arrows.ts';
import { breedOf, STEP_SECONDS, stepsOf } from './breeds.ts';
import { feetOf } from './footing.ts';
import { halt, Target } from './pool.ts';
import { bearingOf, bodyOf, hasClearLine, isInReach } from './victims.ts';

function windUp({ horde, tick }: World, slot: number, target: number, strike: number): void {
  halt(horde, slot, MonsterState.WindUp, stepsOf(breedOf(horde, slot).strikes[strike].windUpSeconds));
  horde.strike[slot] = strike;
  horde.strikeTick[slot] = tick;
  horde.victim[slot] = target;
  if (target >= 0) horde.chaseTick[slot] = tick;
}

/** Winds up at its goal if it can. */
export function engage(world: World, slot: number): boolean {
  const { horde } = world;
  const goal = horde.goal[slot];
  if (!isInReach(world, slot, goal, horde.balks[slot] === 0) || !hasClearLine(world, slot, goal)) return false;
  windUp(world, slot, goal, nextStrike(breedOf(horde, slot).chain, NO_STRIKE, 0, 'press'));
  return true;
}

/** Without a `yaw`, it faces the middle of the piece. A tower's slot will do as well. */
export function windUpAtPiece(world: World, slot: number, piece: Slot, yaw?: number): void {
  const { horde } = world;
  windUp(world, slot, Target.Piece, 0);
  horde.victimPiece[slot] = piece;
  horde.yaw[slot] = yaw ?? bearingOf(horde, slot, slotCenter(piece));
}

/** At the end of a strike: begins the next of its chain, if there is one and its player is still in reach. */
export function continueChain(world: World, slot: number): boolean {
  const { horde, tick } = world;
  const victim = horde.victim[slot];
  if (victim < 0 || victim !== horde.goal[slot]) return false;
  const next = nextStrike(breedOf(horde, slot).chain, horde.strike[slot], tick - horde.strikeTick[slot], 'press');
  if (next === NO_STRIKE || !isInReach(world, slot, victim, false) || !hasClearLine(world, slot, victim)) return false;
  windUp(world, slot, victim, next);
  return true;
}

export function turnToVictim(world: World, slot: number): void {
  const { horde } = world;
  const body = bodyOf(world, slot, horde.victim[slot]);
  if (!body) return;
  const turn = breedOf(horde, slot).turnRadiansPerSecond * STEP_SECONDS;
  horde.yaw[slot] = angleBetween(0, turnTowards(horde.yaw[slot], bearingOf(horde, slot, body), turn));
}

/** The blow is aimed at every player in its hitboxes, and not only at the one for whom it was meant. */
function swingAtPlayers(world: World, slot: number, damage: number): void {
  const { horde } = world;
  const { hitboxes, shove } = breedOf(horde, slot).chain.strikes[horde.strike[slot]];
  const from = feetOf(horde, slot);
  for (const [seat, player] of horde.quarries.entries()) {
    if (!player || !covers(hitboxes, from, horde.yaw[slot], player.hero, HERO)) continue;
    if (!hasClearLine(world, slot, seat)) continue;
    const reach = Math.max(...hitboxes.map((hitbox) => hitbox.reach)) + HERO.radius;
    aimAtPlayer(world, player, { damage, from, shove, reach, monster: monsterId(horde, slot) });
  }
}

/** The end of a wind-up. The blow lands if its victim is still there to be hit. */
export function landBlow(world: World, slot: number): void {
  const { horde } = world;
  const breed = breedOf(horde, slot);
  const strike = horde.strike[slot];
  const victim = horde.victim[slot];
  halt(horde, slot, MonsterState.Strike, stepsOf(breed.strikes[strike].strikeSeconds));
  horde.strike[slot] = strike;
  const base = victim >= 0 ? breed.playerDamage : victim === Target.Nexus ? breed.nexusDamage : breed.pieceDamage;
  const damage = Math.round(base * breed.strikes[strike].damage * TIERS[horde.tier[slot]].damage);
  if (victim === Target.Piece) {
    dealDamage(world, { type: 'piece', slot: horde.victimPiece[slot] }, { damage, from: feetOf(horde, slot) });
  } else if (breed.bow) {
    looseArrow(world, slot, breed.bow, damage);
  } else if (victim >= 0) {
    swingAtPlayers(world, slot, damage);
  } else if (isInReach(world, slot, victim, false) && hasClearLine(world, slot, victim)) {
    const blow = { damage, from: feetOf(horde, slot) };
    dealDamage(world, victim === Target.Nexus ? { type: 'nexus' } : { type: 'piece', slot: horde.tower[slot] }, blow);
  }
}
