import { type IUniform, type Material, MeshDepthMaterial } from 'three';

/** The `customDepthMaterial` of a mesh whose shader places its own vertices. `vertex` must declare `transformed`. */
export function createShadowMaterial(
  uniforms: Readonly<Record<string, IUniform>>,
  vertexHeader: string,
  vertex: string,
): Material {
  const material = new MeshDepthMaterial();
  material.customProgramCacheKey = (): string => vertexHeader + vertex;
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', (include) => include + vertexHeader)
      .replace('#include <begin_vertex>', vertex);
  };
  return material;
}
