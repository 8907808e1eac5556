import { build } from '#server/bots/behaviours/build.ts';
import { defend } from '#server/bots/behaviours/defend.ts';
import { evade } from '#server/bots/behaviours/evade.ts';
import { harvest } from '#server/bots/behaviours/harvest.ts';
import { mend } from '#server/bots/behaviours/mend.ts';
import { drink, gather, shop } from '#server/bots/behaviours/provision.ts';
import { callReady } from '#server/bots/behaviours/ready.ts';
import { revive } from '#server/bots/behaviours/revive.ts';
import { ARSENAL } from '#server/bots/blueprint.ts';
import type { Policy } from '#server/bots/bot.ts';
import { nexusOf } from '#shared/world/level.ts';

export const DEFENSE_POLICY: Policy = {
  behaviours: {
    day: [drink, evade, revive, gather, harvest, build, shop, callReady, defend],
    night: [drink, evade, revive, mend, shop, build, defend],
  },
  home: ({ site }) => nexusOf(site.level),
  hasYard: true,
  arsenal: () => ARSENAL,
};
