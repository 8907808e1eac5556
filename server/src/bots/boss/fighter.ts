import { push, tap } from '#server/bots/runner/controls.ts';
import type { View } from '#server/bots/view.ts';
import { isInLair, isOnBoss } from '#shared/boss/sight.ts';
import { BOSS_PHASES } from '#shared/content/boss.ts';
import { distance, flatDistance, levelWay, vec3 } from '#shared/core/math.ts';
import { createRandom } from '#shared/core/random.ts';
import { Button, type Input } from '#shared/net/input.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { Mode } from '#shared/player/body.ts';
import type { Bout } from './bout.ts';
import { stepOnBody } from './on-body.ts';
import { evadeBlow, stepOnFoot } from './on-foot.ts';

/** Within this of the lair's middle there is no wall between a bot and the giant. */
const ENGAGE_METRES = 19;
/** It deals with a minion that is this near before it climbs. */
const MINION_METRES = 9;

type Steer<Send> = (view: View, seenTick: number, send: Send) => Input;

function hasOtherWork({ monsters, hero, state, me }: View): boolean {
  for (let slot = 0; slot < monsters.extent; slot++) {
    const feet = vec3(monsters.x[slot], monsters.y[slot], monsters.z[slot]);
    if (isAlive(monsters.state[slot]) && distance(hero, feet) < MINION_METRES) return true;
  }
  return [...state.players.values()].some(
    (other) => other !== me && other.connected && other.hero.down && distance(hero, other.hero) < ENGAGE_METRES,
  );
}

/** Takes over from a pilot that has walked into the lair. Minions, potions and fallen teammates are still left to it. */
export function withBossFight<Send>(pilot: Steer<Send>, seed: number): Steer<Send> {
  const random = createRandom(seed);
  const memory = { nextThrowClock: 0 };
  return (view, seenTick, send): Input => {
    const { state, site, hero, me } = view;
    const ordinary = pilot(view, seenTick, send);
    const body = site.boss;
    if (!body || state.boss.status !== 'awake' || hero.down || !isInLair(body.lair, hero)) return ordinary;
    if (flatDistance(body.lair.at, hero) > ENGAGE_METRES) return ordinary;
    const { seal } = BOSS_PHASES[state.boss.broken];
    const bout: Bout = { random, hero, site, seat: me.seat, seenTick, body, seal, memory };
    const held = hero.mode === Mode.Hang ? site.holds.get(hero.hold) : undefined;
    if (held && isOnBoss(hero)) return stepOnBody(bout, held);
    if (held || isOnBoss(hero)) return push(levelWay(body.poseAt(hero.clock), hero), tap(bout, Button.Jump));
    return evadeBlow(bout) ?? (hasOtherWork(view) ? ordinary : stepOnFoot(bout));
  };
}
