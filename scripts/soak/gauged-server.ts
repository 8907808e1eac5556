import { createHook } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { getHeapCodeStatistics, writeHeapSnapshot } from 'node:v8';
import { topOfRecastHeap } from '#server/nav/recast-heap.ts';
import { rapierBytesInUse } from './rapier-use.ts';

/** What a server process holds, after a full collection. Sizes are in megabytes. */
export interface Holdings {
  /** The heap, less its code. */
  readonly data: number;
  /** Bytecode and machine code, with what V8 keeps about them. It grows as more of the game is run and optimised. */
  readonly code: number;
  readonly buffers: number;
  /** Rapier's and Recast's memories, which can grow and never shrink. */
  readonly wasm: number;
  /** How much of Recast's is in use. */
  readonly recast: number;
  /** How much of Rapier's is in use. Reading it enlarges that memory, so it is read only with no room open. */
  readonly rapier?: number;
  readonly timers: number;
  readonly sockets: number;
}

const megabytes = (bytes: number): number => Number((bytes / 1e6).toFixed(2));

// Node's own list leaves out the timers that do not keep a process alive.
const timers = new Set<number>();
createHook({
  init: (id, type) => type === 'Timeout' && timers.add(id),
  destroy: (id) => timers.delete(id),
}).enable();

// Neither library hands out its memory, so each is noted as it loads.
const memories: WebAssembly.Memory[] = [];
let rapierMemory: WebAssembly.Memory | undefined;
WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: async (real, self, parts): Promise<unknown> => {
    const made = (await Reflect.apply(real, self, parts)) as Partial<WebAssembly.WebAssemblyInstantiatedSource>;
    // Node's own parser of HTTP comes by here too, as a bare instance.
    const exports = made.instance?.exports ?? {};
    memories.push(...Object.values(exports).filter((part) => part instanceof WebAssembly.Memory));
    if ('rawvector_new' in exports) rapierMemory = memories.at(-1);
    return made;
  },
});

/** What the soak asks for. */
export interface Probe {
  readonly isIdle: boolean;
  readonly snapshotFile?: string;
}

async function measure({ isIdle, snapshotFile }: Probe): Promise<Holdings> {
  // Buffers are given back a little after the collection that finds them.
  gc?.();
  await sleep(200);
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  const compiled = getHeapCodeStatistics();
  const code = compiled.code_and_metadata_size + compiled.bytecode_and_metadata_size;
  if (snapshotFile) writeHeapSnapshot(snapshotFile);
  return {
    data: megabytes(heapUsed - code),
    code: megabytes(code),
    buffers: megabytes(arrayBuffers),
    wasm: megabytes(memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0)),
    recast: megabytes(topOfRecastHeap()),
    rapier: isIdle && rapierMemory ? megabytes(rapierBytesInUse(rapierMemory)) : undefined,
    timers: timers.size,
    sockets: process.getActiveResourcesInfo().filter((kind) => kind === 'TCPSocketWrap').length,
  };
}

process.on('message', (probe: Probe) => void measure(probe).then((holdings) => process.send?.(holdings)));
process.on('disconnect', () => process.exit());
await import('#server/cli/main.ts');
