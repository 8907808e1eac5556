import { HalfFloatType, Vector2, type WebGLRenderer, WebGLRenderTarget } from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

const BLOOM = { strength: 0.17, radius: 0.35, threshold: 1.1 } as const;

/** A high-range, multisampled picture, and the passes that take it to the screen. */
export class Bloom {
  readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType, samples: 4, resolveDepthBuffer: false });
  private readonly blur = new UnrealBloomPass(new Vector2(1, 1), BLOOM.strength, BLOOM.radius, BLOOM.threshold);
  private readonly output = new OutputPass();

  constructor() {
    this.output.renderToScreen = true;
  }

  setSize(width: number, height: number): void {
    this.target.setSize(width, height);
    this.blur.setSize(width, height);
  }

  /** Neither pass needs a second picture to write to, so there is no composer and its spare target. */
  present(renderer: WebGLRenderer): void {
    for (const pass of [this.blur, this.output]) pass.render(renderer, this.target, this.target, 0, false);
  }

  dispose(): void {
    for (const resource of [this.target, this.blur, this.output]) resource.dispose();
  }
}
