import type { SceneryBuilder } from './scenery-builder.ts';

/** Solid and airy things cast shadows. Airy and slight things fade when they come between camera and player. */
export type Bulk = 'solid' | 'airy' | 'slight';

export interface SceneryModel {
  /** Models with the same key look the same, and are built once. */
  readonly key: string;
  readonly bulk: Bulk;
  /** Its detail goes by the distance to its nearest part, rather than to its origin. */
  readonly isVast?: boolean;
  readonly draw: (builder: SceneryBuilder) => void;
}
