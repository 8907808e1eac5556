import type { Player } from './player.ts';

export interface Resources {
  readonly geometries: number;
  readonly textures: number;
  readonly programs: number;
}

/** What the renderer holds on the GPU. */
export function resources(player: Player): Promise<Resources> {
  return player.read(({ scene: { stage } }) => ({
    ...stage.renderer.info.memory,
    programs: stage.renderer.info.programs?.length ?? 0,
  }));
}

/** After a collection, and counting typed arrays. */
export async function heapBytes({ page }: Player): Promise<number> {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await devTools.send('Runtime.getHeapUsage');
  await devTools.detach();
  return usedSize + backingStorageSize;
}
