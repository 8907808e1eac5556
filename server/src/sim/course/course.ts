import { type Player, teleport } from '#server/sim/party/player.ts';
import { getUp } from '#server/sim/party/revival.ts';
import type { World } from '#server/sim/world.ts';
import { HERO } from '#shared/content/hero.ts';
import { pointBetween } from '#shared/core/math.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { routeOf } from '#shared/world/level.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { type Trigger, Triggers } from '#shared/world/trigger.ts';

/** A route as it is being run. Each player's progress is in their ledger. */
export interface Course {
  readonly checkpoints: readonly Checkpoint[];
  /** `checkpoints` as the schema carries them. */
  readonly json: string;
  readonly triggers: Triggers<Player>;
  /** From the start until the last player finishes. */
  ticks: number;
  finishers: number;
}

export function courseOf({ course }: World): Course {
  if (!course) throw new Error('This stage has no course');
  return course;
}

/** Makes solid what any player's checkpoint names, and what a `newcomer`'s does. An empty world keeps the first's. */
export function loadSections(world: World, newcomer?: Player): void {
  const { checkpoints } = courseOf(world);
  const players = newcomer ? [...world.players, newcomer] : world.players;
  const latest = players.length > 0 ? players.map(({ ledger }) => ledger.checkpoint) : [0];
  world.site.setSections(latest.flatMap((index) => checkpoints[index].sections));
}

/** To their latest checkpoint, or to the exit if they have been through it. */
export function sendToCheckpoint(world: World, { hero, ledger }: Player): void {
  const { at, yaw } = courseOf(world).checkpoints[ledger.checkpoint];
  const { exit } = routeOf(world.site.level);
  hero.yaw = yaw;
  teleport(hero, ledger.finishTicks > 0 ? pointBetween(exit.min, exit.max, 0.5) : at);
}

function reach(world: World, { ledger, member }: Player, index: number): void {
  if (!isUnderWay(world) || index <= ledger.checkpoint) return;
  ledger.checkpoint = index;
  world.notices.push({ event: { type: 'checkpoint', seat: member.seat, index } });
}

function fall(world: World, player: Player): void {
  if (isUnderWay(world) && player.ledger.finishTicks === 0) player.ledger.falls++;
  sendToCheckpoint(world, player);
  getUp(world, player, HERO.health);
  world.notices.push({ event: { type: 'fell', seat: player.member.seat } });
}

function finish(world: World, player: Player): void {
  const { ledger, member } = player;
  if (!isUnderWay(world) || ledger.finishTicks > 0) return;
  const course = courseOf(world);
  ledger.finishTicks = course.ticks;
  // Whichever way they came, the last checkpoint's sections are those about the exit.
  ledger.checkpoint = course.checkpoints.length - 1;
  getUp(world, player, HERO.health);
  world.notices.push({
    event: { type: 'finished', seat: member.seat, ticks: course.ticks, place: ++course.finishers },
  });
}

function layTriggers(world: World, checkpoints: readonly Checkpoint[]): Triggers<Player> {
  const { pits, exit } = routeOf(world.site.level);
  // Pits come first, so that nobody reaches a checkpoint by falling past it.
  const triggers: Trigger<Player>[] = [
    { volumes: pits, onEnter: (player) => fall(world, player) },
    ...checkpoints.map((checkpoint, index): Trigger<Player> => ({
      volumes: [checkpoint],
      onEnter: (player) => reach(world, player, index),
    })),
    { volumes: [exit], onEnter: (player) => finish(world, player) },
  ];
  return new Triggers(triggers, ({ hero }) => hero);
}

/** The same checkpoint in the new list; failing that, the one that replaced it, or the one before it if it was removed. */
function follow(index: number, before: readonly Checkpoint[], after: readonly Checkpoint[]): number {
  const kept = after.indexOf(before[index]);
  if (kept >= 0) return kept;
  return Math.min(after.length < before.length ? Math.max(0, index - 1) : index, after.length - 1);
}

/** Gives a world its checkpoints, or other ones. The clock and the players' progress carry over. */
export function setCheckpoints(world: World, checkpoints: readonly Checkpoint[]): void {
  const { ticks = 0, finishers = 0, checkpoints: before = checkpoints } = world.course ?? {};
  const triggers = layTriggers(world, checkpoints);
  world.course = { checkpoints, json: JSON.stringify(checkpoints), triggers, ticks, finishers };
  for (const ledger of [...world.players.map((player) => player.ledger), ...world.departed.values()]) {
    ledger.checkpoint =
      ledger.finishTicks > 0 ? checkpoints.length - 1 : follow(ledger.checkpoint, before, checkpoints);
  }
  loadSections(world);
}
