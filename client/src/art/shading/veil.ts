import { DoubleSide, type MaterialParameters } from 'three';

/** For a see-through surface that shows from both sides and hides nothing. Three.js would otherwise draw it twice. */
export const VEIL: Readonly<MaterialParameters> = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};
