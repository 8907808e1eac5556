import type { WebGLRenderer } from 'three';

const POLL_MS = 20;

/**
 * Resolves once the GPU has done all that it was asked, or the context is lost. Drivers put off much of their compiling
 * until the first draw, and do it after the call has returned.
 */
export function gpuIdle(renderer: WebGLRenderer): Promise<void> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  return new Promise((resolve) => {
    const poll = setInterval(() => {
      if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return;
      clearInterval(poll);
      gl.deleteSync(fence);
      resolve();
    }, POLL_MS);
  });
}
