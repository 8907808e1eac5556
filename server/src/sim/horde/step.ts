import { isInPlay } from '#server/sim/party/player.ts';
import type { World } from '#server/sim/world.ts';
import { TICKS_PER_PATCH } from '#shared/core/ticks.ts';
import { Affliction, MonsterState } from '#shared/net/monster-columns.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { expireAfflictions, slideBack } from './afflictions.ts';
import { stepArrows } from './arrows.ts';
import { continueChain, landBlow, turnToVictim } from './attack.ts';
import { flap, soar } from './bats/flap.ts';
import { BRAINS } from './brains/brains.ts';
import { fly, isOnNode, regainFooting } from './footing.ts';
import { frameOf, remember } from './history.ts';
import { halt, Layer, releaseSlot, Target } from './pool.ts';
import { coast, walk } from './walk.ts';

/** A monster consults its brain on one step in this many. */
const THINKING_STEPS = 7;

function think(world: World, slot: number): void {
  const { horde } = world;
  const goal = BRAINS[horde.brain[slot]].chooseGoal(world, slot);
  if (goal !== horde.goal[slot] && horde.state[slot] === MonsterState.Walk) horde.timer[slot] = 0;
  horde.goal[slot] = goal;
}

function act(world: World, slot: number): void {
  const { horde } = world;
  const state = horde.state[slot];
  const flies = horde.layer[slot] === Layer.Air;
  if (state === MonsterState.WindUp || state === MonsterState.Strike) turnToVictim(world, slot);
  if (horde.knockX[slot] !== 0 || horde.knockZ[slot] !== 0) slideBack(world, slot);
  if (horde.timer[slot] > 0 && --horde.timer[slot] > 0) {
    if (state !== MonsterState.Walk || horde.balks[slot] > 0) return;
    if (flies ? soar(world, slot) : coast(world, slot)) return;
  }
  if (state === MonsterState.WindUp) return landBlow(world, slot);
  const afraid = (horde.afflictions[slot] & Affliction.fear) !== 0;
  if (state === MonsterState.Strike && !afraid && continueChain(world, slot)) return;
  if (state !== MonsterState.Walk) halt(horde, slot, MonsterState.Walk, 0);
  if (afraid) return;
  if (flies) flap(world, slot);
  else walk(world, slot);
}

function stepLiving(world: World, slot: number, thinks: boolean): void {
  const { horde } = world;
  const stands = horde.state[slot] !== MonsterState.Leap && horde.layer[slot] !== Layer.Air;
  if (stands && !isOnNode(world, slot)) regainFooting(world, slot);
  if (horde.state[slot] === MonsterState.Leap) return fly(world, slot);
  if (!isUnderWay(world)) return halt(horde, slot, MonsterState.Walk, 0);
  if (thinks || horde.goal[slot] === Target.Nothing) think(world, slot);
  act(world, slot);
}

/** Steps the third of the horde whose tick this is. */
export function stepHorde(world: World): void {
  const { horde, tick } = world;
  const { state, timer, balks, afflictions, quarries } = horde;
  if (horde.extent === 0 && horde.arrows.length === 0) return;
  for (let seat = 0; seat < quarries.length; seat++) quarries[seat] = undefined;
  for (const player of world.players) if (isInPlay(player)) quarries[player.member.seat] = player;
  if (tick % TICKS_PER_PATCH === 0) stepArrows(world, TICKS_PER_PATCH);
  const frame = frameOf(tick);
  const thinkers = Math.floor(tick / TICKS_PER_PATCH) % THINKING_STEPS;
  for (let slot = tick % TICKS_PER_PATCH; slot < horde.extent; slot += TICKS_PER_PATCH) {
    if (state[slot] === MonsterState.Free) continue;
    if (afflictions[slot] !== 0) expireAfflictions(world, slot);
    const thinks = slot % THINKING_STEPS === thinkers;
    // Most of a great horde is waiting in a queue, so that case is kept as short as it can be.
    if (state[slot] === MonsterState.Walk && balks[slot] > 0 && timer[slot] > 1 && !thinks) timer[slot]--;
    else if (state[slot] !== MonsterState.Dying) stepLiving(world, slot, thinks);
    else if (--timer[slot] <= 0) releaseSlot(horde, slot);
    remember(horde, slot, frame);
  }
}
