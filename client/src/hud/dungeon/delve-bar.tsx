import type { JSX } from 'preact';
import { DELVE } from '#shared/content/dungeon/figures.ts';
import { useGame } from '#client/hud/context.ts';
import { MonsterCount } from '#client/hud/play/phase-parts.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { foundRooms } from './progress.ts';
import './dungeon.css';

/** The room that the player is in, how many the party has found, and its lives. */
export function DelveBar(): JSX.Element | null {
  const { session, watch, delve } = useGame();
  const { rooms, lives, monstersAlive } = watch.run.value;
  const { dungeon } = session.site.level;
  if (!dungeon) return null;
  return (
    <div class="ribbon phase">
      <Icon name="gate" />
      <h2 data-testid="phase">{dungeon.rooms.at(delve.room.value)?.name}</h2>
      <span class="phase-note" data-testid="rooms-found">
        Rooms {foundRooms(dungeon, rooms).length} / {dungeon.rooms.length}
      </span>
      <span class="lives" role="img" aria-label={`Lives: ${lives} of ${DELVE.lives}`}>
        {Array.from({ length: DELVE.lives }, (_, life) => (
          <span key={life} data-spent={life >= lives}>
            <Icon name="ninja" />
          </span>
        ))}
      </span>
      {monstersAlive > 0 && <MonsterCount count={monstersAlive} />}
    </div>
  );
}
