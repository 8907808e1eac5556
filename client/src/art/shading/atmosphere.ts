import {
  Color,
  DataTexture,
  type IUniform,
  LinearFilter,
  RepeatWrapping,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import { createRandom } from '#shared/core/random.ts';

/** Texels along a side of the noise map. */
export const NOISE_SIZE = 128;

/** The maps that are painted from above cover this many metres, centred on the origin. */
export const MAP_SPAN = 224;

export const MOST_NEAR_LAMPS = 8;

/** The uniforms that every world shader shares. The stage writes them once a frame, and materials only read them. */
export type Atmosphere = {
  readonly seconds: IUniform<number>;
  /** 0 by day and 1 at night. */
  readonly night: IUniform<number>;
  /** 0 when dry and 1 when soaked. */
  readonly wetness: IUniform<number>;
  /** The player's feet. */
  readonly focus: IUniform<Vector3>;
  /** The height of the ground that the player is on, towards which things darken. */
  readonly groundY: IUniform<number>;
  readonly noiseMap: IUniform<Texture>;
  /** Pools of lamplight seen from above, with one set of lamps in each channel. */
  readonly poolMap: IUniform<Texture | null>;
  /** The light that each channel of `poolMap` stands for now. */
  readonly poolColours: IUniform<Color[]>;
  /** Where ground has many heights, a few lamps light things by distance instead: the place and the reach of each. */
  readonly nearLamps: IUniform<Vector4[]>;
  readonly nearLampColours: IUniform<Color[]>;
  readonly nearLampCount: IUniform<number>;
  /** The height at which fog is thickest. */
  readonly fogFloor: IUniform<number>;
  readonly fogNearColour: IUniform<Color>;
  readonly fogFarColour: IUniform<Color>;
  /** Per metre. */
  readonly fogDensity: IUniform<number>;
  /** Added to everything, since tone mapping crushes deep shade. */
  readonly blackLift: IUniform<Color>;
  /** Towards the sun or the moon, whichever is up. */
  readonly discDirection: IUniform<Vector3>;
  readonly discColour: IUniform<Color>;
  /** The strength of the wide and of the tight glare round the disc. */
  readonly glare: IUniform<Vector2>;
  readonly rimColour: IUniform<Color>;
};

function createNoiseMap(): DataTexture {
  const random = createRandom(7);
  const texels = Uint8Array.from({ length: NOISE_SIZE * NOISE_SIZE * 4 }, () => random.next() * 256);
  const map = new DataTexture(texels, NOISE_SIZE, NOISE_SIZE);
  map.wrapS = map.wrapT = RepeatWrapping;
  map.minFilter = map.magFilter = LinearFilter;
  map.needsUpdate = true;
  return map;
}

/** Starts as a clear afternoon with no lamps lit. */
export function createAtmosphere(): Atmosphere {
  return {
    seconds: { value: 0 },
    night: { value: 0 },
    wetness: { value: 0 },
    focus: { value: new Vector3() },
    groundY: { value: 0 },
    noiseMap: { value: createNoiseMap() },
    poolMap: { value: null },
    poolColours: { value: Array.from({ length: 4 }, () => new Color(0)) },
    nearLamps: { value: Array.from({ length: MOST_NEAR_LAMPS }, () => new Vector4()) },
    nearLampColours: { value: Array.from({ length: MOST_NEAR_LAMPS }, () => new Color(0)) },
    nearLampCount: { value: 0 },
    fogFloor: { value: 0 },
    fogNearColour: { value: new Color(0xd08478) },
    fogFarColour: { value: new Color(0xf2ac80) },
    fogDensity: { value: 0.0044 },
    blackLift: { value: new Color(0.01, 0.01, 0.018) },
    discDirection: { value: new Vector3(0, 0.2, -1).normalize() },
    discColour: { value: new Color(0xffe2a0) },
    glare: { value: new Vector2(0.2, 0.35) },
    rimColour: { value: new Color(0xffb070) },
  };
}
