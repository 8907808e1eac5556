import { evade } from '#server/bots/behaviours/evade.ts';
import { rummage } from '#server/bots/behaviours/harvest.ts';
import { drink, gather } from '#server/bots/behaviours/provision.ts';
import { revive } from '#server/bots/behaviours/revive.ts';
import type { Bot, Errand, Policy } from '#server/bots/bot.ts';
import { people, type View } from '#server/bots/view.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { directionOf, flatDistance, pointAlong, TAU, type Vec3, vec3 } from '#shared/core/math.ts';

/** It stops to throw when a monster that it can see is this near. */
const THROW_METRES = 12;
/** Bots stand in a ring this wide round a goal, or round the person whom they follow. */
const RING_METRES = 3;
/** It fights for a goal that a person is this near to, and otherwise stays with them. */
const LEASH_METRES = 24;

function goalOf({ state }: View): Vec3 {
  return vec3(state.goalX, state.goalY, state.goalZ);
}

function beside({ me }: View, { x, y, z }: Vec3): Vec3 {
  return pointAlong(vec3(x, y, z), directionOf((me.seat * 3 * TAU) / MAX_PLAYERS, 0), RING_METRES);
}

/** A hunt teaches, so bots let people come to each lesson first. */
function accompany(_bot: Bot, view: View): Errand | undefined {
  const goal = goalOf(view);
  const [first] = people(view)
    .filter(({ connected }) => connected)
    .toSorted((a, b) => flatDistance(a.hero, goal) - flatDistance(b.hero, goal));
  const { task } = view.state;
  if (!first || !view.me.bot || task === 'hold') return undefined;
  if (task === 'clear' && flatDistance(first.hero, goal) < LEASH_METRES) return undefined;
  return flatDistance(view.hero, first.hero) > RING_METRES * 2 ? { goal: beside(view, first.hero) } : {};
}

function pursue({ aim }: Bot, view: View): Errand {
  const { state, hero, monsters, me } = view;
  const isEngaged = aim.targets.some(
    (slot) => flatDistance(hero, { x: monsters.x[slot], z: monsters.z[slot] }) < THROW_METRES,
  );
  if (isEngaged) return {};
  if (state.task === 'rest' && !me.ready) return { command: { type: 'ready', ready: true } };
  return { goal: state.task === 'rest' || state.task === 'hold' ? beside(view, goalOf(view)) : goalOf(view) };
}

export const HUNT_POLICY: Policy = {
  behaviours: { running: [drink, evade, revive, gather, accompany, rummage, pursue] },
  home: (view) => view.site.level.glades?.[view.state.glade].center ?? view.hero,
};
