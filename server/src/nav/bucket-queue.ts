import { NONE } from './graph.ts';

const BUCKETS = 16384;
const BUCKETS_PER_METRE = 16;

/** No key may exceed the smallest in the queue by more than this. */
export const QUEUE_SPAN: number = (BUCKETS - 2) / BUCKETS_PER_METRE;

/**
 * A queue of nodes whose order is exact to a few centimetres; any coarser, and headings snap to the grid's axes. Pushing
 * takes constant time, where a heap would make up most of the cost of a field.
 */
export class BucketQueue {
  /** Ring lists: the first `BUCKETS` entries are their heads, and node n is entry `BUCKETS + n`. */
  private readonly next: Int32Array;
  private readonly previous: Int32Array;
  private cursor = 0;
  private size = 0;

  constructor(nodes: number) {
    this.next = new Int32Array(BUCKETS + nodes);
    this.previous = new Int32Array(BUCKETS + nodes);
    for (let bucket = 0; bucket < BUCKETS; bucket++) this.next[bucket] = this.previous[bucket] = bucket;
  }

  clear(): void {
    while (this.size > 0) this.pop();
    this.cursor = 0;
  }

  /** Files a node that is not in the queue under its entry in `keys`. */
  push(node: number, keys: Float32Array): void {
    const { next, previous } = this;
    const bucket = (keys[node] * BUCKETS_PER_METRE) & (BUCKETS - 1);
    const entry = BUCKETS + node;
    const last = previous[bucket];
    next[last] = previous[bucket] = entry;
    previous[entry] = last;
    next[entry] = bucket;
    this.size++;
  }

  remove(node: number): void {
    const { next, previous } = this;
    const entry = BUCKETS + node;
    next[previous[entry]] = next[entry];
    previous[next[entry]] = previous[entry];
    this.size--;
  }

  pop(): number {
    if (this.size === 0) return NONE;
    const { next } = this;
    while (next[this.cursor] === this.cursor) this.cursor = (this.cursor + 1) & (BUCKETS - 1);
    const node = next[this.cursor] - BUCKETS;
    this.remove(node);
    return node;
  }
}
