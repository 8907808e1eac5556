import { NONE } from './graph.ts';

/** A heading's parts are stored as whole numbers out of this. */
export const HEADING_SCALE = 127;

/** For each node that it reached, how far the goal is and which way it lies. */
export interface FlowField {
  /** Differs between one solution and the next. A node was reached if its stamp is this. */
  version: number;
  readonly stamp: Int32Array;
  /** Metres, with the price of the pieces on the way. */
  readonly cost: Float32Array;
  /** Both zero at the goal and at the start of a leap. */
  readonly headingX: Int8Array;
  readonly headingZ: Int8Array;
  /** Where the way on is a passage, the node at its far end. */
  readonly exit: Int32Array;
}

export function createField(nodes: number): FlowField {
  return {
    version: NONE,
    stamp: new Int32Array(nodes),
    cost: new Float32Array(nodes),
    headingX: new Int8Array(nodes),
    headingZ: new Int8Array(nodes),
    exit: new Int32Array(nodes),
  };
}

/** A copy that knows only the first so many nodes. */
export function trimField({ version, stamp, cost, headingX, headingZ, exit }: FlowField, nodes: number): FlowField {
  return {
    version,
    stamp: stamp.slice(0, nodes),
    cost: cost.slice(0, nodes),
    headingX: headingX.slice(0, nodes),
    headingZ: headingZ.slice(0, nodes),
    exit: exit.slice(0, nodes),
  };
}

/** Infinite where the field did not reach. */
export function costAt(field: FlowField, node: number): number {
  return field.stamp[node] === field.version ? field.cost[node] : Infinity;
}
