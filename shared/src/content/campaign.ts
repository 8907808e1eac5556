import type { StageId } from './stages.ts';

export const CAMPAIGN: readonly StageId[] = ['escape', 'hunt', 'defense'];

/** The stage that follows one of the campaign's, unless it is the last. */
export function chapterAfter(stage: StageId): StageId | undefined {
  return CAMPAIGN.at(CAMPAIGN.indexOf(stage) + 1);
}
