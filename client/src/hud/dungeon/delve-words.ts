import { dungeonOf, RoomState } from '#shared/world/dungeon.ts';
import type { Advice, Situation } from '#client/hud/game/advice.ts';
import type { RunView } from '#client/hud/game/views.ts';
import { formatTime } from '#client/hud/game/wording.ts';
import { untriedDoors } from './progress.ts';

export function describeDelveOutcome({ phase, runTicks, rooms }: RunView): string {
  const found = rooms.replaceAll(String(RoomState.Unseen), '').length;
  const end = phase === 'won' ? 'The giant fell' : 'The last life was lost';
  return `${end} after ${formatTime(runTicks)}, with ${found} of ${rooms.length} rooms found`;
}

export function adviseDelver({ level, run }: Situation): Advice {
  const dungeon = dungeonOf(level);
  const fight = run.rooms.indexOf(String(RoomState.Fighting));
  const aside = `Seed ${level.seed}`;
  if (fight === dungeon.arena.room) return { goal: 'Bring down the giant', aside };
  if (fight >= 0) return { goal: 'Clear the room', detail: dungeon.rooms[fight].name, aside };
  const doors = untriedDoors(dungeon, run.rooms).length;
  const detail = doors === 1 ? 'One door untried' : `${doors} doors untried`;
  return { goal: 'Find where the curse began', detail, aside, key: { action: 'map', does: 'Map' } };
}
