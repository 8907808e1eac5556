import { spawnPatroller } from '#server/sim/horde/spawn.ts';
import { type Player, teleport } from '#server/sim/party/player.ts';
import type { StageRules } from '#server/sim/rules.ts';
import type { World } from '#server/sim/world.ts';
import { distance, offsetTo, pointAlong } from '#shared/core/math.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { routeOf } from '#shared/world/level.ts';
import { courseOf, loadSections, sendToCheckpoint, setCheckpoints } from './course.ts';
import { hasFooting } from './footing.ts';

function prepare(world: World): void {
  const { checkpoints, patrols } = routeOf(world.site.level);
  setCheckpoints(world, checkpoints);
  for (const patrol of patrols) spawnPatroller(world, patrol);
}

function begin(world: World): void {
  world.phase = 'running';
}

/** A held seat is waited for, or reloading a page would cost the last runner their time. */
function isPartyThrough({ players }: World): boolean {
  return players.length > 0 && players.every(({ ledger }) => ledger.finishTicks > 0);
}

/** The clock waits until someone leaves the first checkpoint, so the opening flight and the first sign cost no time. */
function hasSetOut(world: World): boolean {
  const { ticks, checkpoints } = courseOf(world);
  const [{ at, radius }] = checkpoints;
  return ticks > 0 || world.players.some(({ hero }) => distance(hero, at) > radius);
}

function step(world: World): void {
  const course = courseOf(world);
  const underWay = isUnderWay(world);
  if (underWay && hasSetOut(world)) course.ticks++;
  course.triggers.update(world.players);
  loadSections(world);
  if (underWay && isPartyThrough(world)) world.phase = 'won';
}

/** A held seat counts only when nobody is connected: its player may never come back. */
function rearmostCheckpoint({ players }: World): number {
  const present = players.filter(({ member }) => member.connected);
  const party = present.length > 0 ? present : players;
  return party.length > 0 ? Math.min(...party.map(({ ledger }) => ledger.checkpoint)) : 0;
}

/** Seats stand about their checkpoint as the level's starts do about its first, wherever there is footing for that. */
function start(world: World, player: Player): void {
  const { hero, ledger, member } = player;
  const { level } = world.site;
  ledger.checkpoint = Math.max(ledger.checkpoint, rearmostCheckpoint(world));
  loadSections(world, player);
  sendToCheckpoint(world, player);
  const aside = pointAlong(hero, offsetTo(routeOf(level).checkpoints[0].at, level.starts[member.seat]), 1);
  if (hasFooting(world.site, aside)) teleport(hero, aside);
}

/** Everyone makes their own way from checkpoint to checkpoint, and the party wins when all are through the exit. */
export const COURSE_RULES: StageRules = {
  prepare,
  begin,
  step,
  start,
  sendBack: sendToCheckpoint,
  standing: (world) => ({ runTicks: courseOf(world).ticks, checkpoints: courseOf(world).json }),
};
