import { aimPoint, stray, turnAim } from '#server/bots/aim.ts';
import type { Bot } from '#server/bots/bot.ts';
import type { View } from '#server/bots/view.ts';
import { lobDirection, traceLob } from '#shared/combat/lob.ts';
import { countOf } from '#shared/combat/pouch.ts';
import { ITEMS, type LobId, LOBS } from '#shared/content/items.ts';
import { anglesTo, distance, flatDistance, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { definitionOf, isAlive, type MonsterColumns } from '#shared/net/monster-columns.ts';
import { LOB_BUTTONS } from '#shared/player/abilities/items.ts';
import { chestOf } from '#shared/player/body.ts';
import type { Move } from './move.ts';

const RANGE_METRES = 17;
/** It tries the aim line at each of these pitches, as a person does by moving the mouse. */
const PITCHES = [-0.9, -0.5, -0.2, 0.1, 0.4] as const;
const AIM_STEPS = ticksOf(0.4);
const REST_STEPS = { thrown: ticksOf(4), thoughtBetter: ticksOf(1) } as const;
/** A throw must be worth this share of the horde, within these counts of monsters. A full pouch is less choosy. */
const WORTH = { share: 0.1, least: 3, most: 16, whenFull: 0.5 } as const;
/** A monster counts as one, or as one for each so much of its kind's health. */
const HEALTH_PER_MONSTER = 100;

function crowdAt(monsters: MonsterColumns, at: Vec3, radius: number): number {
  const { x, y, z, state, extent } = monsters;
  let crowd = 0;
  for (let slot = 0; slot < extent; slot++) {
    const isIn = (x[slot] - at.x) ** 2 + (y[slot] - at.y) ** 2 + (z[slot] - at.z) ** 2 < radius ** 2;
    if (isIn && isAlive(state[slot])) crowd += Math.max(1, definitionOf(monsters, slot).health / HEALTH_PER_MONSTER);
  }
  return crowd;
}

function crowdWanted({ hero, state }: View, item: LobId): number {
  const crowd = Math.min(WORTH.most, state.monstersAlive * WORTH.share);
  return Math.max(WORTH.least, crowd * (1 - (WORTH.whenFull * countOf(hero, item)) / ITEMS[item].max));
}

function isWasted({ state }: View, item: LobId, at: Vec3): boolean {
  return (
    LOBS[item].effect.kind === 'patch' &&
    [...state.patches.values()].some((patch) => distance(patch, at) < patch.radius * 2)
  );
}

function bestPitch(view: View, item: LobId, yaw: number): number | undefined {
  const { site, hero, monsters } = view;
  let best = { pitch: undefined as number | undefined, crowd: crowdWanted(view, item) - 1 };
  for (const pitch of PITCHES) {
    const { path } = traceLob(site.physics, item, chestOf(hero), lobDirection(yaw, pitch));
    const end = path[path.length - 1];
    const crowd = crowdAt(monsters, end, LOBS[item].radius);
    if (crowd > best.crowd && !isWasted(view, item, end)) best = { pitch, crowd };
  }
  return best.pitch;
}

function planLob(bot: Bot, view: View, item: LobId, at: Vec3): Move | undefined {
  if (countOf(view.hero, item) === 0 || isWasted(view, item, at)) return undefined;
  if (crowdAt(view.monsters, at, LOBS[item].radius) < crowdWanted(view, item)) return undefined;
  const { yaw } = anglesTo(view.hero, at);
  const pitch = bestPitch(view, item, yaw);
  if (pitch === undefined) return undefined;
  const [strayYaw, strayPitch] = [stray(bot.random), stray(bot.random)];
  return {
    steps: AIM_STEPS + 1,
    press(input, step): void {
      turnAim(bot.aim, yaw + strayYaw, input);
      input.aimPitch = pitch + strayPitch;
      if (step < AIM_STEPS) input.buttons |= LOB_BUTTONS[item];
    },
  };
}

/** A bomb or caltrops, into a crowd that is worth one. */
export function lob(bot: Bot, view: View): Move | undefined {
  const { hero, monsters } = view;
  const target = bot.aim.targets.at(-1);
  if (bot.steps < bot.nextLobStep || target === undefined) return undefined;
  const at = aimPoint(monsters, target);
  if (flatDistance(hero, at) > RANGE_METRES) return undefined;
  const move = planLob(bot, view, 'caltrops', at) ?? planLob(bot, view, 'bomb', at);
  bot.nextLobStep = bot.steps + (move ? REST_STEPS.thrown : REST_STEPS.thoughtBetter);
  return move;
}
