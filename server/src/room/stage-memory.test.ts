import { Raw } from 'recast-navigation';
import { expect, test, vi } from 'vitest';
import { topOfRecastHeap } from '#server/nav/recast-heap.ts';
import { bakeStages } from '#server/room/bake-stages.ts';
import { playerOf, roomOf, serveForTest, worldOf } from '#server/http/testing.ts';
import { createWorld, freeWorld } from '#server/sim/create-world.ts';
import { STAGE_IDS } from '#shared/content/stages.ts';
import { vec3 } from '#shared/core/math.ts';
import { loadPhysics } from '#shared/world/physics.ts';

const LOADS = process.env.LONG_TESTS ? 200 : 20;
const WARM_UP_LOADS = 3 * STAGE_IDS.length;
/** A heap may take a while to settle into the sizes that are asked of it. */
const SETTLING_BYTES = 2 ** 19;
/** Fewer than one level's bake hands out. */
const MOST_WRAPPERS = 2000;

/** Rapier does not hand out its memory, so that is noted as it loads. */
async function loadRapierMemory() {
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  await loadPhysics();
  const { instance } = instantiate.mock.settledResults[0].value;
  instantiate.mockRestore();
  return instance.exports.memory;
}

/** The objects that Emscripten keeps on the JavaScript heap, one for each address that it has handed out. */
function recastWrappers() {
  return Object.values(Raw.Module).flatMap((kind) => Object.keys(kind?.__cache__ ?? {})).length;
}

/** Detour is loaded only when a world is asked for a path, and a collider is made only when it is asked something. */
function useFully({ nav, site }) {
  nav.findPath(site.level.starts[0], site.level.starts[1]);
  for (const { collider } of site.physics.near(vec3(), vec3(1e4, 1e4, 1e4))) collider.translation();
}

test('WebAssembly memory levels off as a room and its client load stage after stage', async () => {
  const rapier = await loadRapierMemory();
  const levels = await bakeStages();
  const session = await (await serveForTest(levels.defense, { levels })).create('Ada');
  const load = async (count) => {
    for (let done = 0; done < count; done++) {
      const stage = STAGE_IDS[(STAGE_IDS.indexOf(session.stage) + 1) % STAGE_IDS.length];
      const arrived = new Promise((resolve) => session.on('stage', resolve));
      // Past the socket, which allows only a few changes a minute.
      roomOf(session).party.command(playerOf(session).member, { type: 'configure', settings: { stage } });
      useFully(worldOf(session));
      await arrived;
    }
  };
  await load(WARM_UP_LOADS);
  const before = [rapier.buffer.byteLength, topOfRecastHeap()];
  const growth = () => [rapier.buffer.byteLength - before[0], topOfRecastHeap() - before[1]];
  await load(LOADS);
  expect(Math.max(...growth())).toBeLessThan(SETTLING_BYTES);
  expect(recastWrappers()).toBeLessThan(MOST_WRAPPERS);

  // The measure can fail: a few worlds that are not freed show in both heaps.
  const kept = Array.from({ length: 6 }, () => createWorld(levels.defense, worldOf(session).settings));
  kept.forEach(useFully);
  expect(Math.min(...growth())).toBeGreaterThan(SETTLING_BYTES);
  kept.forEach(freeWorld);
});
