import type { JSX } from 'preact';
import { vec3 } from '#shared/core/math.ts';
import type { DevCommand } from '#shared/net/commands.ts';
import type { Session } from '#shared/session/session.ts';
import { terrainHeight } from '#shared/world/terrain.ts';
import { useGame } from '#client/hud/context.ts';
import { formatCount } from '#client/hud/game/wording.ts';

const SIEGE_SIZES = [1000, 5000] as const;
const BLAST = { radius: 12, damage: 500 } as const;
/** A teleport lands from above, clear of whatever stands in the middle of the area. */
const DROP_METRES = 12;

/** Button labels, and the command that each sends. */
type Commands = Readonly<Record<string, () => DevCommand>>;

function commandGroups(session: Session): Readonly<Record<string, Commands>> {
  const { areas, terrain } = session.site.level;
  const sieges = SIEGE_SIZES.map((monsters): [string, () => DevCommand] => [
    `Siege of ${formatCount(monsters)}`,
    () => ({ type: 'siege', monsters }),
  ]);
  const trips = areas.map(({ name, center: { x, z } }): [string, () => DevCommand] => [
    name,
    () => ({ type: 'teleport', to: vec3(x, terrainHeight(terrain, x, z) + DROP_METRES, z) }),
  ]);
  return {
    Horde: { ...Object.fromEntries(sieges), 'End siege': () => ({ type: 'siege', monsters: 0 }) },
    World: {
      'Skip day or wave': () => ({ type: 'skip' }),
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
  return (
    <>
      {Object.entries(commandGroups(session)).map(([group, commands]) => (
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
