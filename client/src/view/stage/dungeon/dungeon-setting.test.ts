import { Matrix4, PerspectiveCamera, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createDungeon } from '#shared/content/dungeon/dungeon.ts';
import { pointAlong, raised, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { finish } from '#shared/core/work.ts';
import { roomAt } from '#shared/world/dungeon.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { Site } from '#shared/world/site.ts';
import { toWorld } from '#shared/world/solid.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { GATE_SECONDS } from '#client/audio/recipes/dungeon.ts';
import { Daylight } from '#client/view/stage/daylight.ts';
import { createStageUniforms } from '#client/view/stage/stage-uniforms.ts';
import { DungeonSetting } from './dungeon-setting.ts';
import { Gates } from './gates.ts';
import { RoomSight } from './room-sight.ts';

await loadPhysics();
const level = createDungeon(1);
const { dungeon } = level;

function cameraAt(eye, target) {
  const camera = new PerspectiveCamera(70, 16 / 9, 0.1, 500);
  camera.position.copy(eye);
  camera.lookAt(target.x, target.y, target.z);
  camera.updateMatrixWorld();
  return camera;
}

describe('sight through doors', () => {
  it('holds every room that a ray through the screen ends in, and few others', () => {
    const [sight, site, random] = [new RoomSight(dungeon), new Site(level), createRandom(1)];
    const counts = [];
    let raysThroughDoors = 0;
    for (const { at, yaw } of dungeon.doors) {
      for (const back of [-7, -2, -0.05, 0.05, 2, 7]) {
        const eye = toWorld(at, yaw, vec3(random.range(-1.2, 1.2), 2.2, back));
        const camera = cameraAt(eye, toWorld(at, yaw, vec3(random.range(-6, 6), 2, -Math.sign(back) * 3)));
        const lens = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
        const seen = sight.seenFrom(roomAt(dungeon, eye), eye, lens);
        counts.push(seen.length);
        for (let ray = 0; ray < 40; ray++) {
          const through = new Vector3(random.range(-1, 1), random.range(-0.4, 0.4), 0.5).unproject(camera);
          const direction = through.sub(eye).normalize();
          const hit = site.physics.castRay(eye, direction, 300);
          const room = roomAt(dungeon, pointAlong(eye, direction, hit.distance - 0.05));
          expect(seen).toContain(room);
          if (room !== seen[0]) raysThroughDoors++;
        }
      }
    }
    site.free();
    expect(raysThroughDoors).toBeGreaterThan(500);
    expect(Math.max(...counts)).toBeLessThanOrEqual(7);
  });
});

describe('the dungeon’s setting', () => {
  it('builds only near the camera, never lacks a room that it draws, and frees all that it built', () => {
    const context = { atmosphere: createAtmosphere(), uniforms: createStageUniforms(), daylight: new Daylight() };
    const setting = new DungeonSetting(level, context);
    const live = new Set();
    const visit = (room) => {
      const eye = raised(dungeon.rooms[room].center, 2);
      setting.advance({ dt: 0.1, cycle: 0, focus: eye });
      setting.prepare(eye, { clock: 0 }, cameraAt(eye, dungeon.doors[Math.max(0, room - 1)].at));
      for (const { geometry, material } of setting.group.getObjectsByProperty('isMesh', true)) {
        for (const resource of [geometry, material]) {
          live.add(resource);
          resource.addEventListener('dispose', () => live.delete(resource));
        }
      }
      const shown = [...setting.stream.loaded].filter(([, view]) => view.group.visible).map(([index]) => index);
      expect(shown).toContain(room);
      expect(new Set(shown)).toEqual(new Set(setting.drawn));
    };
    finish(setting.stream.finish());
    expect(setting.stream.loaded.size).toBe(7);
    visit(0);
    visit(dungeon.arena.room);
    expect(setting.stream.loaded.has(0)).toBe(false);
    setting.dispose();
    expect(live.size).toBe(0);
    expect(context.atmosphere.nearLampCount.value).toBe(0);
  });
});

describe('gates', () => {
  it('start as they are first told, then fall and rise in the time that their sounds take', () => {
    const gates = new Gates(3);
    gates.advance('232', 0.01);
    expect([1, 2].map((room) => gates.shut(room))).toEqual([1, 0]);
    gates.advance('223', GATE_SECONDS.fall / 2);
    expect(gates.shut(2)).toBeCloseTo(0.25);
    gates.advance('223', GATE_SECONDS.fall / 2);
    expect(gates.shut(2)).toBe(1);
    expect(gates.shut(1)).toBeGreaterThan(0);
    gates.advance('223', GATE_SECONDS.rise - GATE_SECONDS.fall);
    expect(gates.shut(1)).toBeCloseTo(0);
  });
});
