import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { MONSTER_KINDS, MONSTERS, TIERS } from '#shared/content/monsters.ts';
import { STAGES } from '#shared/content/stages.ts';
import { directionOf, pointAlong, vec3 } from '#shared/core/math.ts';
import type { DevCommand } from '#shared/net/commands.ts';
import type { Session } from '#shared/session/session.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { useGame } from '#client/hud/context.ts';
import { formatCount } from '#client/hud/game/wording.ts';
import { Choice, Slider } from '#client/hud/widgets/fields.tsx';

const SIEGE_SIZES = [1000, 5000] as const;
const BLAST = { radius: 12, damage: 500 } as const;
/** A teleport lands from above, clear of whatever stands in the middle of the area. */
const DROP_METRES = 12;
const SPAWN = { aheadMetres: 9, counts: { min: 1, max: 30, step: 1 } } as const;
const TIER_NAMES = TIERS.map(({ name }) => name);

/** Button labels, and the command that each sends. */
type Commands = Readonly<Record<string, () => DevCommand>>;

function commandGroups(session: Session, count: number, tier: number): Readonly<Record<string, Commands>> {
  const { areas, terrain } = session.site.level;
  const sieges = SIEGE_SIZES.map((monsters): [string, () => DevCommand] => [
    `Siege of ${formatCount(monsters)}`,
    () => ({ type: 'siege', monsters }),
  ]);
  const trips = areas.map(({ name, center: { x, z } }): [string, () => DevCommand] => [
    name,
    () => ({ type: 'teleport', to: vec3(x, terrainHeight(terrain, x, z) + DROP_METRES, z) }),
  ]);
  const spawns = MONSTER_KINDS.map((kind): [string, () => DevCommand] => [
    MONSTERS[kind].name,
    () => {
      const at = pointAlong(session.hero, directionOf(session.hero.yaw, 0), SPAWN.aheadMetres);
      return { type: 'spawn', kind, count, tier, at };
    },
  ]);
  const horde: Commands = { ...Object.fromEntries(sieges), 'End siege': () => ({ type: 'siege', monsters: 0 }) };
  return {
    'Spawn ahead': Object.fromEntries(spawns),
    ...(STAGES[session.stage].rules === 'nights' && { Horde: horde }),
    World: {
      'Skip day or wave': () => ({ type: 'skip' }),
      'Arm and refill': () => ({ type: 'grant' }),
      'Fill purse': () => ({ type: 'riches' }),
      Rain: () => ({ type: 'weather', raining: true }),
      'Clear sky': () => ({ type: 'weather', raining: false }),
      'Blast here': () => ({ type: 'blast', at: vec3(session.hero.x, session.hero.y, session.hero.z), ...BLAST }),
    },
    Teleport: Object.fromEntries(trips),
  };
}

export function DevPage(): JSX.Element {
  const { session } = useGame();
  const count = useSignal(1);
  const tier = useSignal(TIER_NAMES[0]);
  const groups = commandGroups(session, count.value, TIER_NAMES.indexOf(tier.value));
  return (
    <>
      <Slider
        label="Monsters"
        range={SPAWN.counts}
        format={String}
        value={count.value}
        onChange={(value) => (count.value = value)}
      />
      <Choice
        label="Tier"
        options={TIER_NAMES}
        nameOf={String}
        value={tier.value}
        onChange={(name) => (tier.value = name)}
      />
      {Object.entries(groups).map(([group, commands]) => (
        <section key={group}>
          <h3 class="caption">{group}</h3>
          <div class="button-row">
            {Object.entries(commands).map(([label, command]) => (
              <button key={label} type="button" onClick={() => session.send(command())}>
                {label}
              </button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}
