import { BatchedMesh, Matrix4, Mesh, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createEscape } from '#shared/content/escape/escape.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { Daylight } from './daylight.ts';
import { QUALITY } from './quality.ts';
import { Reflection } from './reflection.ts';
import { Scenery } from './scenery.ts';
import { STAGE_LOOKS } from './stage-looks.ts';
import { createStageUniforms } from './stage-uniforms.ts';

const level = createEscape();
const { sections, checkpoints } = level.route;
const atmosphere = createAtmosphere();
const uniforms = { ...createStageUniforms(), ...new Reflection().uniforms };

function finish(work) {
  const progress = [];
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return { result: step.value, progress };
    progress.push(step.value);
  }
}

const { result: scenery, progress } = finish(
  Scenery.build(level, STAGE_LOOKS.escape, { atmosphere, uniforms, daylight: new Daylight() }),
);
scenery.setting.setQuality(QUALITY.high);

const loadedIds = () => [...scenery.sections.loaded.keys()].map(({ id }) => id);
const meshesOf = (root) => root.getObjectsByProperty('isMesh', true).filter((object) => object instanceof Mesh);

function stand(focus, clock = 0) {
  const ambience = scenery.setting.advance({ focus, dt: 60, cycle: 0 });
  const eye = new Vector3().copy(focus);
  scenery.prepare({ eye, clock, detailDistance: 70, sets: uniforms.sets.value, floorY: atmosphere.fogFloor.value });
  return ambience;
}

function placesOf(root) {
  return meshesOf(root)
    .filter((mesh) => mesh instanceof BatchedMesh)
    .flatMap((batch) =>
      Array.from({ length: batch.instanceCount }, (_, id) =>
        new Vector3().setFromMatrixPosition(batch.getMatrixAt(id, new Matrix4())),
      ),
    );
}

/** The geometries and materials that have not been freed since this was called. */
function watch(root) {
  const alive = new Set(meshesOf(root).flatMap(({ geometry, material }) => [geometry, material]));
  for (const resource of alive) resource.addEventListener('dispose', () => alive.delete(resource));
  return alive;
}

describe('the scenery of a route', () => {
  it('is built in many steps that only go forward, with the sections of the first checkpoint', () => {
    expect(progress.length).toBeGreaterThan(100);
    expect(progress.filter((share, step) => share < progress[step - 1] - 1e-9 || share > 1)).toEqual([]);
    expect(loadedIds()).toEqual(checkpoints[0].sections);
  });

  it('frees a section at once, and builds one over many frames from materials that it already has', () => {
    const materials = new Set(meshesOf(scenery.group).map(({ material }) => material));
    const alive = watch(scenery.sections.group);
    scenery.setSections([sections[5].id]);
    expect([...alive].filter((resource) => !materials.has(resource))).toEqual([]);
    expect(alive.size).toBeGreaterThan(0);

    let frames = 0;
    while (scenery.sections.advance(0)) frames++;
    expect(frames).toBeGreaterThan(20);
    expect(loadedIds()).toEqual([sections[5].id]);
    expect(meshesOf(scenery.group).filter(({ material }) => !materials.has(material))).toEqual([]);
    expect(meshesOf(scenery.sections.group).length).toBeLessThanOrEqual(2);
  });

  it('drops a section that is no longer wanted half-way', () => {
    scenery.setSections([sections[6].id]);
    scenery.sections.advance(0);
    scenery.setSections(['no such section']);
    expect(scenery.sections.advance(0)).toBe(false);
    expect(loadedIds()).toEqual([]);
  });

  it('draws each mover where the clock puts it', () => {
    for (const { structures, travel, seconds } of level.movers) {
      stand(checkpoints[0].at, ticksOf(seconds) / 2);
      const farEnd = new Vector3().copy(structures[0].at).add(travel);
      expect(placesOf(scenery.group).some((place) => place.distanceTo(farEnd) < 0.01)).toBe(true);
    }
  });

  it('lights the lantern of a checkpoint once it is reached', () => {
    const lampsAt = (latest) => {
      scenery.setCheckpoint(latest);
      stand(checkpoints[2].at);
      const lit = atmosphere.nearLamps.value.slice(0, atmosphere.nearLampCount.value);
      return lit.filter(({ x, y, z }) => new Vector3(x, y, z).distanceTo(checkpoints[2].at) < 7).length;
    };
    expect(lampsAt(2)).toBe(lampsAt(1) + 1);
  });

  it('keeps the ground underfoot and the mist well below, all the way up', () => {
    for (const { at } of checkpoints) {
      stand(at);
      expect(atmosphere.groundY.value).toBeCloseTo(at.y, 1);
      expect(at.y - atmosphere.fogFloor.value).toBeGreaterThan(15);
      expect(at.y - atmosphere.fogFloor.value).toBeLessThan(35);
    }
  });

  it('shelters a player in the cave, and nobody outside it', () => {
    const roof = sections.flatMap(({ structures }) => structures).find(({ kind }) => kind === 'caveRoof');
    expect(stand({ ...roof.at, y: roof.at.y - 10 }).shelter).toBeCloseTo(1);
    expect(stand(checkpoints[0].at).shelter).toBeCloseTo(0);
  });

  it('frees everything, and leaves the atmosphere as level ground needs it', () => {
    stand(checkpoints[3].at);
    const alive = watch(scenery.group);
    scenery.dispose();
    expect(alive.size).toBe(0);
    const { groundY, fogFloor, nearLampCount } = atmosphere;
    expect([groundY.value, fogFloor.value, nearLampCount.value]).toEqual([0, 0, 0]);
  });
});
