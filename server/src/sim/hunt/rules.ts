import { feetOf } from '#server/sim/horde/footing.ts';
import { findMonster } from '#server/sim/horde/targeting.ts';
import { placeAside } from '#server/sim/party/arrival.ts';
import { isInPlay, type Player, teleport } from '#server/sim/party/player.ts';
import type { StageRules, Standing } from '#server/sim/rules.ts';
import { sideBits, sidesOfWave } from '#server/sim/waves/runner.ts';
import type { World } from '#server/sim/world.ts';
import { HUNT_WAVES } from '#shared/content/hunt/waves.ts';
import { anglesTo, type Vec3, vec3 } from '#shared/core/math.ts';
import { wholeSeconds } from '#shared/core/ticks.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { beginRest, HUNT_SCRIPT, stepRest, stepWaves } from './clearing.ts';
import { hasReachedGlade, isPatrolRoused, stepArming, stepPatrolFight } from './glades.ts';
import { createHuntProgress, gladeOf, type Hunt, huntOf } from './hunt.ts';
import { recallStragglers } from './stragglers.ts';

const ARRIVAL_METRES = 1.5;
/** Monsters further than this from their glade's middle are chasing someone, and need no marking. */
const MARKING_METRES = 60;

function prepare(world: World): void {
  world.hunt = createHuntProgress();
}

function begin(world: World): void {
  world.phase = 'running';
  huntOf(world).task = 'arm';
}

function stepApproach(world: World, hunt: Hunt): void {
  if (!hasReachedGlade(world, hunt)) return;
  hunt.reachedTick = hunt.ticks;
  if (gladeOf(world, hunt.glade).patrol) hunt.task = 'clear';
  else beginRest(world, hunt);
}

function step(world: World): void {
  if (!isUnderWay(world)) return;
  const hunt = huntOf(world);
  hunt.ticks++;
  if (hunt.task === 'hold' || (hunt.task === 'clear' && isPatrolRoused(hunt))) recallStragglers(world, hunt);
  switch (hunt.task) {
    case 'arm':
      return stepArming(world, hunt);
    case 'reach':
      return stepApproach(world, hunt);
    case 'clear':
      return stepPatrolFight(world, hunt);
    case 'rest':
      return stepRest(world, hunt);
    case 'hold':
      return stepWaves(world, hunt);
    case 'none':
  }
}

/** The weapon, the patrol's monster that is nearest to the middle of its glade, or else that middle. */
function goalOf(world: World, { task, glade }: Hunt): Vec3 {
  const { center } = gladeOf(world, glade);
  if (task === 'arm') return world.site.level.pickups?.find(({ kind }) => kind === 'weapon')?.at ?? center;
  const slot = task === 'clear' ? findMonster(world, center, MARKING_METRES, 'closest') : -1;
  if (slot < 0) return center;
  // Whole metres, or it would be sent again in every patch.
  const { x, y, z } = feetOf(world.horde, slot);
  return vec3(Math.round(x), Math.round(y), Math.round(z));
}

function arrive(world: World, { hero, member }: Player, near: Vec3): void {
  const aside = placeAside(near, member.seat, ARRIVAL_METRES);
  teleport(hero, world.nav.standingPoint(aside) ?? near);
  hero.yaw = anglesTo(hero, gladeOf(world, huntOf(world).glade).center).yaw;
}

/** To the middle of the glade last cleared while the party is between two, and to a glade's threshold during its fight. */
function sendBack(world: World, player: Player): void {
  const { task, glade } = huntOf(world);
  arrive(world, player, task === 'reach' ? gladeOf(world, glade - 1).center : gladeOf(world, glade).threshold);
}

function start(world: World, player: Player): void {
  const { hero, member } = player;
  const hasSetOut = huntOf(world).glade > 0;
  const teammate = world.players.find(isInPlay);
  if (hasSetOut && teammate) arrive(world, player, teammate.hero);
  else if (hasSetOut) sendBack(world, player);
  else {
    teleport(hero, world.site.level.starts[member.seat]);
    hero.yaw = anglesTo(hero, gladeOf(world, 0).threshold).yaw;
  }
}

function standing(world: World): Partial<Standing> {
  const hunt = huntOf(world);
  const { task, glade, ticks, waves } = hunt;
  const { x, y, z } = goalOf(world, hunt);
  const threat = task === 'rest' ? waves.wave + 1 : task === 'hold' ? waves.wave : 0;
  return {
    task,
    glade,
    goalX: x,
    goalY: y,
    goalZ: z,
    // Only the report shows it, so it need not be sent in every patch before then.
    runTicks: isUnderWay(world) ? 0 : ticks,
    secondsLeft: wholeSeconds(world.ticksLeft),
    wave: waves.wave,
    waveCount: HUNT_WAVES.length,
    threatSides: threat > 0 ? sideBits(sidesOfWave(world.site.level, HUNT_SCRIPT, waves, threat)) : 0,
  };
}

/** Take up the weapon, clear each glade of its patrol, and then kill every wave that comes to the last. */
export const HUNT_RULES: StageRules = {
  prepare,
  begin,
  step,
  isResting: (world) => huntOf(world).task === 'rest',
  start,
  sendBack,
  standing,
};
