import { join } from 'node:path';
import { constants } from 'node:zlib';
import icons from 'unplugin-icons/vite';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { compression, defineAlgorithm } from 'vite-plugin-compression2';
import { buildVersion } from './scripts/build-version.ts';
import { unpackRapier } from './scripts/unpack-rapier.ts';

const ROOT = import.meta.dirname;
const DIST = process.env.DUSKHOLD_DIST ?? join(ROOT, 'dist');
const GAME_SERVER = `http://127.0.0.1:${process.env.DUSKHOLD_PORT ?? 2567}`;
/** The two levels above this one take ten times as long, and `npm start` builds every time. */
const BROTLI_QUALITY = 9;

function precompress(): Plugin {
  const brotli = defineAlgorithm('brotliCompress', { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } });
  return compression({
    algorithms: [brotli, defineAlgorithm('gzip', { level: 6 })],
    include: /\.(html|css|js|svg|wasm)$/,
    // The server's files. The page's scripts are in `assets`.
    exclude: /^[^/]+\.js$/,
  });
}

export default defineConfig(({ command }): UserConfig => ({
  root: join(ROOT, 'client'),
  // Relative, so that one build works under any host name, port or sub-path.
  base: './',
  define: command === 'build' ? { BUILD_VERSION: JSON.stringify(buildVersion(ROOT)) } : {},
  plugins: [icons({ compiler: 'raw' }), unpackRapier(), precompress()],
  // One reading of this file serves both bundles, so they cannot differ in version.
  builder: { sharedConfigBuild: true },
  build: { emptyOutDir: true, reportCompressedSize: false, rolldownOptions: { checks: { bundlerTimings: false } } },
  environments: {
    client: {
      build: {
        outDir: join(DIST, 'client'),
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 6000,
        rolldownOptions: { input: ['index.html', 'admin.html'].map((page) => join(ROOT, 'client', page)) },
      },
    },
    ssr: {
      build: {
        outDir: join(DIST, 'server'),
        target: 'node20',
        copyPublicDir: false,
        rolldownOptions: {
          input: join(ROOT, 'server/src/cli/main.ts'),
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      },
    },
  },
  server: {
    // The editor saves it, and the page gets its checkpoints from the server.
    watch: { ignored: ['**/checkpoints.json'] },
    proxy: {
      '^/(matchmake/|admin/.|leaderboards/|(saves|rooms|links|about|healthz)$)': GAME_SERVER,
      '^/[^/]+/[^/]+\\?.*sessionId=': { target: GAME_SERVER, ws: true },
    },
  },
}));
