import {
  type BufferGeometry,
  Color,
  Group,
  Mesh,
  type Object3D,
  PlaneGeometry,
  Float32BufferAttribute,
  Vector3,
} from 'three';
import { PALETTE } from '#client/art/kit/palette.ts';
import { createGhostMaterial } from '#client/art/pieces/ghost.ts';
import { buildTowerGhost } from '#client/art/towers/tower-models.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';
import { TOWER_BODY, TOWER_KINDS, type TowerKind } from '#shared/content/towers.ts';
import { easeShare, TAU, type Vec3 } from '#shared/core/math.ts';
import { type Terrain, terrainHeight } from '#shared/world/terrain.ts';

/** How quickly it slides to a new cell, per second. */
const GLIDE = 30;
const RING_SEGMENTS = 96;
/** The ring is a low fence of light: each row's height over the ground, and its strength. */
const RING_ROWS = [
  [-0.3, 0.85],
  [0.28, 0.85],
  [0.34, 0.3],
  [1.8, 0],
] as const;
/** About the middle of a monster, which is what must be in range. */
const PREY_HEIGHT = 0.8;

export type GhostMood = 'valid' | 'invalid' | 'chosen';
const TINTS: Readonly<Record<GhostMood, number>> = {
  valid: PALETTE.valid,
  invalid: PALETTE.invalid,
  chosen: PALETTE.gold,
};

/** A tower that is being placed, or with no `kind` only the range of one that stands. */
export interface TowerPreview {
  readonly kind: TowerKind | undefined;
  readonly base: Vec3;
  readonly yaw: number;
  readonly range: number;
  readonly mood: GhostMood;
  readonly terrain: Terrain;
}

function createRing(): BufferGeometry {
  const geometry = new PlaneGeometry(1, 1, RING_SEGMENTS, RING_ROWS.length - 1);
  const strengths = RING_ROWS.flatMap(([, strength]) =>
    Array.from({ length: (RING_SEGMENTS + 1) * 3 }, () => strength),
  );
  geometry.setAttribute('color', new Float32BufferAttribute(strengths, 3));
  return geometry.setAttribute('glow', new Float32BufferAttribute(strengths.length / 3, 1));
}

/** Shows where a tower would go, and how far it would reach. */
export class TowerGhost {
  readonly root: Object3D = new Group();
  private readonly uniforms = { tint: { value: new Color() }, seconds: { value: 0 } };
  private readonly model = new Group();
  private readonly ring: Mesh;
  private readonly goal = new Vector3();
  /** That the ring was last laid for. */
  private range = NaN;

  constructor() {
    const material = createGhostMaterial(this.uniforms);
    this.model.add(...TOWER_KINDS.map((kind) => new Mesh(buildTowerGhost(kind), material)));
    this.ring = new Mesh(createRing(), material);
    this.ring.frustumCulled = false;
    this.root.add(this.model, this.ring);
    this.root.traverse((part) => part.layers.set(UNREFLECTED_LAYER));
    this.show(undefined);
  }

  show(preview: TowerPreview | undefined): void {
    const { model, ring, goal } = this;
    const wasShown = model.children.some((mesh) => mesh.visible);
    for (const [index, mesh] of model.children.entries()) mesh.visible = TOWER_KINDS[index] === preview?.kind;
    ring.visible = preview !== undefined && preview.range > 0;
    if (!preview) return;
    if (preview.range !== this.range || goal.distanceTo(preview.base) > 0) this.layRing(preview);
    goal.copy(preview.base);
    if (!wasShown) model.position.copy(goal);
    model.rotation.y = preview.yaw;
    this.uniforms.tint.value.set(TINTS[preview.mood]);
  }

  update(dt: number, seconds: number): void {
    this.uniforms.seconds.value = seconds;
    this.model.position.lerp(this.goal, easeShare(GLIDE, dt));
  }

  /** A range is a sphere, so the higher a tower stands the smaller its ring. */
  private layRing({ base, range, terrain }: TowerPreview): void {
    const { position } = this.ring.geometry.attributes;
    const drop = base.y + TOWER_BODY.pivotHeight - terrainHeight(terrain, base.x, base.z) - PREY_HEIGHT;
    const radius = Math.sqrt(Math.max(0, range ** 2 - drop ** 2));
    for (let step = 0; step <= RING_SEGMENTS; step++) {
      const x = base.x + Math.sin((step / RING_SEGMENTS) * TAU) * radius;
      const z = base.z + Math.cos((step / RING_SEGMENTS) * TAU) * radius;
      const ground = terrainHeight(terrain, x, z);
      for (const [row, [height]] of RING_ROWS.entries()) {
        position.setXYZ(row * (RING_SEGMENTS + 1) + step, x, ground + height, z);
      }
    }
    position.needsUpdate = true;
    this.range = range;
  }
}
