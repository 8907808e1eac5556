import {
  HalfFloatType,
  type IUniform,
  Matrix4,
  PerspectiveCamera,
  type Scene,
  type Texture,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';

export type ReflectionUniforms = {
  readonly reflectionMap: IUniform<Texture>;
  /** From a place on the ground to its clip-space position in the map. */
  readonly reflectionMatrix: IUniform<Matrix4>;
  readonly hasReflection: IUniform<boolean>;
};

const FLIP_Y = new Matrix4().makeScale(1, -1, 1);
const RESOLUTION = 0.5;

/** The scene as level ground mirrors it. */
export class Reflection {
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  private readonly camera = new PerspectiveCamera();
  readonly uniforms: ReflectionUniforms = {
    reflectionMap: { value: this.target.texture },
    reflectionMatrix: { value: new Matrix4() },
    hasReflection: { value: false },
  };

  setSize(width: number, height: number): void {
    this.target.setSize(Math.ceil(width * RESOLUTION), Math.ceil(height * RESOLUTION));
  }

  render(renderer: WebGLRenderer, scene: Scene, viewer: PerspectiveCamera): void {
    const { camera } = this;
    // Flipped in its own space too, so that it stays right-handed and faces keep their winding.
    camera.matrix.copy(FLIP_Y).multiply(viewer.matrixWorld).multiply(FLIP_Y);
    camera.matrix.decompose(camera.position, camera.quaternion, camera.scale);
    camera.projectionMatrix.copy(viewer.projectionMatrix);
    renderer.setRenderTarget(this.target);
    renderer.render(scene, camera);
    this.uniforms.reflectionMatrix.value.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  }

  dispose(): void {
    this.target.dispose();
  }
}
