/** One stretch of a run. The health figures are percentages, as they stood at its end. */
export type Stretch = [peakMonsters: number, nexusHealth: number, partyHealth: number, isNight: boolean];

/** How a run went, for the report's chart. */
export interface Chronicle {
  /** The length of every stretch but the last, which is still growing. */
  stretchTicks: number;
  ticks: number;
  stretches: Stretch[];
}
