import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  type Object3D,
  PerspectiveCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import { MONSTER_LOOKS } from '#client/art/monsters/looks.ts';
import { Detail, MonsterBuilder } from '#client/art/monsters/monster-builder.ts';
import { type Atmosphere, createAtmosphere } from '#client/art/shading/atmosphere.ts';
import { createWorldMaterial } from '#client/art/shading/world-material.ts';
import { HordeView } from '#client/view/horde/horde-view.ts';
import { stageHorde } from '#client/view/horde/staged-horde.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { MONSTER_KINDS } from '#shared/content/monsters.ts';
import { createRandom } from '#shared/core/random.ts';
import { type DrawnMonsters, MonsterState } from '#shared/net/monster-columns.ts';

export interface SideResult {
  /** The view's update and the renderer's script. */
  readonly scriptMsPerFrame: number;
  readonly drawCalls: number;
}

export interface ClientBench {
  readonly monsters: number;
  readonly ours: SideResult;
  readonly baseline: SideResult;
}

declare global {
  var benchClient: (monsters: number) => Promise<ClientBench>;
}

interface View {
  readonly root: Object3D;
  update(monsters: DrawnMonsters, camera: PerspectiveCamera, seconds: number): void;
}

const FRAME_SECONDS = 1 / 60;
const FRAMES = { warmUp: 300, timed: 300 } as const;
/** The horde marches down a street this wide, as in a siege. */
const STREET = { halfWidth: 8, nearest: 8, farthest: 110 } as const;
const ONE_BRUTE_IN = 60;
/**
 * The frame reported is this far up from the quickest. A median would flatter ours on a busy machine, where the
 * baseline's longer frames are interrupted more often.
 */
const QUICK_SHARE = 0.1;

/**
 * The usual way: a mesh for each monster, sharing geometry and material, and culled by Three.js. It is spared the
 * animation, shadows, flashes, tints and levels of detail that ours pays for.
 */
function createBaseline(atmosphere: Atmosphere, { extent, kind }: DrawnMonsters): View {
  const material = createWorldMaterial(atmosphere, { role: 'monster' });
  const models = MONSTER_KINDS.map((name) => {
    const builder = new MonsterBuilder(Detail.Far, 0);
    MONSTER_LOOKS[name].draw(builder);
    return builder.toIndexedGeometry();
  });
  const meshes = Array.from({ length: extent }, (_, slot) => new Mesh(models[kind[slot]], material));
  return {
    root: new Group().add(...meshes),
    update({ x, y, z, yaw }: DrawnMonsters): void {
      for (let slot = 0; slot < extent; slot++) {
        meshes[slot].position.set(x[slot], y[slot], z[slot]);
        meshes[slot].rotation.y = yaw[slot];
      }
    },
  };
}

function arrange(count: number): DrawnMonsters {
  const monsters = stageHorde(count);
  const random = createRandom(1);
  for (let slot = 0; slot < count; slot++) {
    monsters.x[slot] = random.range(-STREET.halfWidth, STREET.halfWidth);
    monsters.z[slot] = -random.range(STREET.nearest, STREET.farthest);
    monsters.speed[slot] = random.range(0, 3.6);
    monsters.kind[slot] = Number(slot % ONE_BRUTE_IN === 0);
    monsters.state[slot] =
      random.next() < 0.8 ? MonsterState.Walk : random.pick([MonsterState.WindUp, MonsterState.Strike]);
  }
  return monsters;
}

function march({ extent, z, yaw, speed, stateAge }: DrawnMonsters, seconds: number): void {
  for (let slot = 0; slot < extent; slot++) {
    z[slot] = z[slot] > -STREET.nearest ? -STREET.farthest : z[slot] + speed[slot] * FRAME_SECONDS;
    yaw[slot] = Math.sin(seconds + slot) * 0.3;
    stateAge[slot] = (seconds + slot) % 1;
  }
}

function stage(view: View): { view: View; scene: Scene; times: number[]; drawCalls: number } {
  // Script time does not depend on a draw's size, and a software GPU would take the cores that the script needs.
  view.root.traverse((object) => object instanceof Mesh && object.geometry.setDrawRange(0, 3));
  return {
    view,
    scene: new Scene().add(view.root, new DirectionalLight(), new HemisphereLight()),
    times: [],
    drawCalls: 0,
  };
}

/** The two sides take turns, frame by frame, so that whatever else the machine is doing slows both alike. */
globalThis.benchClient = async (count: number): Promise<ClientBench> => {
  const renderer = new WebGLRenderer();
  renderer.setSize(32, 18);
  const camera = new PerspectiveCamera(54, 16 / 9, 0.2, 2400);
  camera.position.set(0, 5, 0);
  camera.layers.enable(UNREFLECTED_LAYER);
  const [atmosphere, monsters] = [createAtmosphere(), arrange(count)];
  const sides = [new HordeView(atmosphere), createBaseline(atmosphere, monsters)].map(stage);
  const gl = renderer.getContext();
  for (let frame = 0; frame < FRAMES.warmUp + FRAMES.timed; frame++) {
    march(monsters, frame * FRAME_SECONDS);
    for (const side of sides) {
      const start = performance.now();
      side.view.update(monsters, camera, frame * FRAME_SECONDS);
      renderer.render(side.scene, camera);
      if (frame >= FRAMES.warmUp) side.times.push(performance.now() - start);
      side.drawCalls = renderer.info.render.calls;
      // Reading a pixel waits for the GPU, so that neither side is charged for the other's backlog.
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
  const [ours, baseline] = sides.map(({ times, drawCalls }): SideResult => {
    return { scriptMsPerFrame: times.toSorted((a, b) => a - b)[Math.floor(times.length * QUICK_SHARE)], drawCalls };
  });
  return { monsters: count, ours, baseline };
};
