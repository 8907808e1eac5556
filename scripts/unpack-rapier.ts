import type { Plugin } from 'vite';

const INLINE_BINARY = /\w+\.toByteArray\("[\w+/=]{1000,}"\)\.buffer/;

/**
 * Rapier's build for Node and browsers alike holds its WebAssembly as base64, which compresses badly. The page fetches
 * the same binary from the file beside it instead: a third smaller, and compiled as it arrives.
 */
export function unpackRapier(): Plugin {
  return {
    name: 'unpack-rapier',
    apply: 'build',
    applyToEnvironment: ({ name }) => name === 'client',
    transform: {
      filter: { id: /rapier3d-compat\/dist\/rapier\.mjs$/ },
      handler(code): { code: string; map: null } {
        if (!INLINE_BINARY.test(code)) this.error('Rapier no longer holds its binary in the way that is expected');
        const fetching = code.replace(INLINE_BINARY, 'rapierBinaryUrl');
        return { code: `import rapierBinaryUrl from './rapier_wasm3d_bg.wasm?url';\n${fetching}`, map: null };
      },
    },
  };
}
