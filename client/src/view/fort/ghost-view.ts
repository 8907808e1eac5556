import { type BufferGeometry, Color, Group, Mesh, type Object3D, Vector3 } from 'three';
import { pieceYaw, type Plan, slotCenter } from '#shared/build/grid.ts';
import { PIECE_KINDS } from '#shared/content/pieces.ts';
import { easeShare } from '#shared/core/math.ts';
import { PALETTE } from '#client/art/kit/palette.ts';
import { buildGhost, createGhostMaterial } from '#client/art/pieces/ghost.ts';
import { UNREFLECTED_LAYER } from '#client/view/stage/stage-uniforms.ts';

/** How quickly it slides to a new slot, per second. */
const GLIDE = 35;

/** Shows where a piece would go. */
export class GhostView {
  readonly root: Object3D = new Group();
  private readonly uniforms = { tint: { value: new Color() }, seconds: { value: 0 } };
  private readonly meshes: readonly Mesh<BufferGeometry>[];
  private readonly goal = new Vector3();

  constructor() {
    const material = createGhostMaterial(this.uniforms);
    this.meshes = PIECE_KINDS.map((kind) => new Mesh(buildGhost(kind), material));
    for (const mesh of this.meshes) mesh.layers.set(UNREFLECTED_LAYER);
    this.root.add(...this.meshes);
    this.show(undefined, false);
  }

  show(plan: Plan | undefined, valid: boolean): void {
    const shown = plan && this.meshes[PIECE_KINDS.indexOf(plan.kind)];
    if (plan) {
      const yaw = pieceYaw(plan);
      this.goal.copy(slotCenter(plan.slot));
      if (!shown?.visible || yaw !== this.root.rotation.y) this.root.position.copy(this.goal);
      this.root.rotation.y = yaw;
      this.uniforms.tint.value.set(valid ? PALETTE.valid : PALETTE.invalid);
    }
    for (const mesh of this.meshes) mesh.visible = mesh === shown;
  }

  update(dt: number, seconds: number): void {
    this.uniforms.seconds.value = seconds;
    this.root.position.lerp(this.goal, easeShare(GLIDE, dt));
  }
}
