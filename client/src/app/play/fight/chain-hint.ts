import type { ChainHint } from '#client/hud/fight/fight-model.ts';
import { nextStrike } from '#shared/combat/chain.ts';
import { KATANA_CHAIN } from '#shared/content/weapons.ts';
import { ticksOf } from '#shared/core/ticks.ts';

/** What the player can do next, so many ticks into one of the katana's strikes. */
export function chainHint(strike: number, ticks: number): ChainHint {
  const { name, links, lockSeconds } = KATANA_CHAIN.strikes[strike];
  const next = links
    .filter(({ cue }) => cue !== 'rush')
    .map(({ cue, afterSeconds, to }): ChainHint['next'][number] => ({
      how: cue === 'hold' ? 'hold' : afterSeconds ? 'pause' : 'press',
      name: KATANA_CHAIN.strikes[to].name,
      // A press that comes early waits for the window.
      isOpen: nextStrike(KATANA_CHAIN, strike, Math.max(ticks, ticksOf(lockSeconds)), cue) === to,
    }));
  return { name, next: next.toSorted((a, b) => Number(b.how === 'press') - Number(a.how === 'press')) };
}
