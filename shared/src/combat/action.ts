/** What has a hero's arms, as `Mode` is what has its body. `Lob` and `Release` are the moments after letting go. */
export const Action = { None: 0, Strike: 1, Guard: 2, Dodge: 3, Aim: 4, Lob: 5, Cast: 6, Release: 7, Dash: 8 } as const;
export type Action = (typeof Action)[keyof typeof Action];

export interface Acting {
  action: Action;
  /** Which one: an index into the katana's strikes, `LOB_IDS` or `SKILL_IDS`. */
  actionKey: number;
  /** 0 on the step on which it begins. It stops at 255. */
  actionTicks: number;
  /** The way that a strike, a dodge or a dash goes. */
  actionYaw: number;
  /** While true, nothing can cut it short. */
  locked: boolean;
}
