import { expect, test } from 'vitest';
import { withBossFight } from '#server/bots/boss/fighter.ts';
import { keepOwnTime } from '#server/http/own-time.ts';
import { POOR_LINK } from '#server/http/relay.ts';
import { drive, playerOf, serveForTest, startQuietRun, until, worldOf } from '#server/http/testing.ts';
import { wakeBoss } from '#server/sim/boss/boss.ts';
import { slayAllMonsters } from '#server/sim/horde/wounds.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { isOnBoss } from '#shared/boss/sight.ts';
import { lairField } from '#shared/boss/testing.ts';
import { distance } from '#shared/core/math.ts';
import { neutralInput } from '#shared/net/input.ts';
import { Mode } from '#shared/player/body.ts';
import { carriedShift } from '#shared/world/mover.ts';

/** Steps on which the giant carries each hero. The long run is the whole fight. */
const STEPS = process.env.LONG_TESTS ? Infinity : 400;
const PATIENCE_MS = 300_000;

test('under 1 step in 200 is corrected as two climb the giant over a poor link', { timeout: 300_000 }, async () => {
  const baked = await bakeForTests(lairField());
  keepOwnTime();
  const server = await serveForTest(baked);
  const { url } = await server.relay(POOR_LINK);
  const host = await server.create('Far', {}, url);
  const sessions = [host, await server.join(host, 'Further', {}, url)];
  await startQuietRun(host);
  const world = worldOf(host);
  const carried = sessions.map(() => 0);
  for (const [seat, session] of sessions.entries()) {
    const fight = withBossFight(neutralInput, seat);
    const player = playerOf(session);
    player.safeUntilTick = Infinity;
    drive(session, (input) => {
      const { hero, site } = session;
      // A difference that moves nothing, so that every answer from the server is followed by a replay.
      player.hero.slipX = 1 + (hero.clock % 100);
      slayAllMonsters(world);
      const shift = carriedShift(site, hero.ride, hero, hero.clock - 1, hero.clock);
      if (hero.mode === Mode.Hang && isOnBoss(hero) && distance(shift, { x: 0, y: 0, z: 0 }) > 1e-4) carried[seat]++;
      Object.assign(input, fight(session, input.seenTick, undefined), { seenTick: input.seenTick });
    });
  }
  wakeBoss(world);
  const isOver = () => (Math.min(...carried) >= STEPS && world.boss.seal < 1) || world.boss.status === 'dead';
  await until(isOver, PATIENCE_MS);
  for (const [seat, { counts, room }] of sessions.entries()) {
    if (process.env.LONG_TESTS)
      console.info(`${carried[seat]} steps carried at ${room.clock.smoothedRtt()} ms`, counts);
    expect(counts.corrections).toBeLessThan(carried[seat] / 200);
    expect(counts.largestMetres).toBeLessThan(0.5);
    expect(room.clock.smoothedRtt()).toBeGreaterThan(POOR_LINK.roundTripMs - POOR_LINK.jitterMs);
  }
});
