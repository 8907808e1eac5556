import { Group, MathUtils, Mesh, type Object3D } from 'three';
import type { Level } from '#shared/world/level.ts';
import { disposeMeshes } from '#client/art/kit/dispose.ts';
import { buildCrystal, createCrystalMaterial, CRYSTAL_HEIGHT, type NexusUniforms } from '#client/art/nexus/crystal.ts';
import { buildPlinth, createPlinthMaterial } from '#client/art/nexus/plinth.ts';
import { createSkyBeam } from '#client/art/nexus/sky-beam.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';

const STRUCK_SECONDS = 0.3;
/** How quickly cracks catch up with health, per second. */
const CRACKING = 6;

/** The crystal that the party defends. */
export class NexusView {
  readonly root: Object3D = new Group();
  private readonly uniforms: NexusUniforms = {
    clock: { value: 0 },
    damage: { value: 0 },
    struck: { value: 0 },
    shattered: { value: 0 },
  };

  constructor(atmosphere: Atmosphere, level: Pick<Level, 'nexus'>) {
    const plinth = new Mesh(buildPlinth(), createPlinthMaterial(atmosphere, this.uniforms));
    plinth.castShadow = plinth.receiveShadow = true;
    const crystal = new Mesh(buildCrystal(), createCrystalMaterial(atmosphere, this.uniforms));
    // Its fragments fly far outside its bounds.
    crystal.frustumCulled = false;
    const beam = createSkyBeam(this.uniforms);
    crystal.position.y = beam.position.y = CRYSTAL_HEIGHT;
    this.root.add(plinth, crystal, beam);
    if (level.nexus) this.root.position.copy(level.nexus);
  }

  /** At 0 health it shatters, and above 0 again it is whole. */
  update(seconds: number, dt: number, health: number): void {
    const { clock, damage, struck, shattered } = this.uniforms;
    clock.value = seconds;
    damage.value = MathUtils.damp(damage.value, 1 - health, CRACKING, dt);
    struck.value = Math.max(0, struck.value - dt / STRUCK_SECONDS);
    shattered.value = health > 0 ? 0 : shattered.value + dt;
  }

  hit(): void {
    this.uniforms.struck.value = 1;
  }

  dispose(): void {
    disposeMeshes(this.root);
  }
}
