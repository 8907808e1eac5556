import { BESIEGER_BRAIN } from './besieger.ts';
import type { Brain } from './brain.ts';
import { MARCHER_BRAIN } from './marcher.ts';
import { PATROLLER_BRAIN } from './patroller.ts';
import { PROWLER_BRAIN } from './prowler.ts';

export const BRAIN_IDS = ['besieger', 'prowler', 'patroller', 'marcher'] as const;
export type BrainId = (typeof BRAIN_IDS)[number];

const BY_ID: Readonly<Record<BrainId, Brain>> = {
  besieger: BESIEGER_BRAIN,
  prowler: PROWLER_BRAIN,
  patroller: PATROLLER_BRAIN,
  marcher: MARCHER_BRAIN,
};

/** By the number in the `brain` column. */
export const BRAINS: readonly Brain[] = BRAIN_IDS.map((id) => BY_ID[id]);
