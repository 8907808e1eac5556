import type { Vec2 } from '#shared/core/math.ts';
import type { MovingMonsters } from '#shared/net/monster-columns.ts';
import { joinPacket } from './format.ts';
import { NearLayer } from './near-layer.ts';
import { WideLayer } from './wide-layer.ts';

const SLAB_BYTES = 32 * 1024;

/** One client's place in the stream. Only the encoder looks inside. */
export interface HordeViewer {
  near: NearLayer | undefined;
  /** The last one that they were given. */
  patch: number;
}

/**
 * A room's horde stream. For each patch call `update` once, then `encode` for each viewer, and send every packet.
 * A viewer gets the full picture when they are new, when they have missed a patch, and when the horde is another.
 */
export class HordeEncoder {
  private readonly viewers = new Set<HordeViewer>();
  private wide: WideLayer | undefined;
  private changes: Uint8Array = new Uint8Array();
  private snapshot: Uint8Array | undefined;
  private slab = new ArrayBuffer(0);
  private used = 0;

  /** A client that reconnects may have lost packets on the way, and needs a new viewer. */
  addViewer(): HordeViewer {
    const viewer: HordeViewer = { near: undefined, patch: 0 };
    this.viewers.add(viewer);
    return viewer;
  }

  removeViewer(viewer: HordeViewer): void {
    this.viewers.delete(viewer);
  }

  update(monsters: MovingMonsters, tick: number): void {
    this.snapshot = undefined;
    if (this.viewers.size === 0) {
      this.wide = undefined;
      return;
    }
    if (this.wide?.monsters !== monsters) this.wide = new WideLayer(monsters);
    this.changes = this.wide.advance(tick);
  }

  /** The packet for a viewer who stands at `viewpoint`. It is the caller's to keep. */
  encode(viewer: HordeViewer, viewpoint: Vec2): Uint8Array {
    const { wide } = this;
    if (!wide) throw new Error('Update the horde stream after adding a viewer, and before encoding for them');
    const { patch, tick } = wide;
    const kept = viewer.near?.wide === wide && viewer.patch === patch - 1 ? viewer.near : undefined;
    viewer.near = kept ?? new NearLayer(wide);
    viewer.patch = patch;
    const shared = kept ? this.changes : (this.snapshot ??= wide.snapshot());
    return joinPacket({ full: !kept, patch, tick }, shared, viewer.near.advance(viewpoint), this.allocate);
  }

  /** Packets are cut from larger buffers, since the engine must allocate, track and sweep each buffer. */
  private readonly allocate = (bytes: number): Uint8Array => {
    if (this.used + bytes > this.slab.byteLength) {
      this.slab = new ArrayBuffer(Math.max(bytes, SLAB_BYTES));
      this.used = 0;
    }
    this.used += bytes;
    return new Uint8Array(this.slab, this.used - bytes, bytes);
  };
}
