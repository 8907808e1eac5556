import { DirectionalLight, Matrix4, Object3D, Vector3 } from 'three';

const SHADOW = { span: 84, distance: 110, depth: 190, bias: -0.0002, normalBias: 0.04, softness: 1.6 } as const;
const ORIGIN = new Vector3();

/** The light of the sun or the moon, with one shadow map that follows the view. */
export class KeyLight {
  readonly light = new DirectionalLight();
  private readonly frame = new Matrix4();
  private readonly axis = new Vector3();
  private readonly wanted = new Vector3();

  constructor() {
    const { shadow } = this.light;
    const half = SHADOW.span / 2;
    Object.assign(shadow.camera, { left: -half, right: half, top: half, bottom: -half, near: 1, far: SHADOW.depth });
    shadow.camera.updateProjectionMatrix();
    shadow.bias = SHADOW.bias;
    shadow.normalBias = SHADOW.normalBias;
    shadow.radius = SHADOW.softness;
  }

  /** 0 turns shadows off. */
  setShadowMapSize(texels: number): void {
    this.light.castShadow = texels > 0;
    if (texels > 0) this.light.shadow.mapSize.setScalar(texels);
  }

  /**
   * Moves the map from where it was by whole texels, so that the edges of shadows do not crawl. Counting from there,
   * not from the origin, keeps the grid still round the viewer while the light turns.
   */
  follow(middle: Vector3, toLight: Vector3): void {
    const { position, target, shadow } = this.light;
    const texel = SHADOW.span / shadow.mapSize.x;
    this.frame.lookAt(toLight, ORIGIN, Object3D.DEFAULT_UP);
    this.wanted.subVectors(middle, target.position);
    for (let column = 0; column < 3; column++) {
      this.axis.setFromMatrixColumn(this.frame, column);
      target.position.addScaledVector(this.axis, Math.round(this.wanted.dot(this.axis) / texel) * texel);
    }
    position.copy(target.position).addScaledVector(toLight, SHADOW.distance);
    target.updateMatrixWorld();
  }
}
