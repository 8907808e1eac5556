export const FAILURES = {
  noWebGl:
    'Duskhold needs WebGL 2, which this browser does not offer. Turn on hardware acceleration in its settings, or use a current Chrome, Edge, Firefox or Safari.',
  download: 'Part of the game could not be downloaded. Check your connection, and reload.',
  crash: 'Something went wrong in the game. Reload to carry on: a seat is held for two minutes.',
  contextLost: 'The graphics card has stopped responding. Waiting for it to come back; reload if it does not.',
} as const;

/** The name of the graphics card, or undefined if the browser has no WebGL 2. */
export function probeGraphics(): string | undefined {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return undefined;
  const name = String(
    gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER),
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return name;
}
