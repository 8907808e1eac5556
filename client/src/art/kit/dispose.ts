import { type BufferGeometry, type Material, Mesh, type Object3D, SkinnedMesh } from 'three';

function isMesh(object: Object3D): object is Mesh<BufferGeometry, Material> {
  return object instanceof Mesh;
}

/** Takes `root` out of its scene, and frees what the meshes under it hold on the GPU, except their uniforms' textures. */
export function disposeMeshes(root: Object3D): void {
  root.removeFromParent().traverse((object) => {
    if (object instanceof SkinnedMesh) object.skeleton.dispose();
    if (!isMesh(object)) return;
    object.geometry.dispose();
    object.material.dispose();
    object.customDepthMaterial?.dispose();
  });
}
