import { partsWithout } from '#shared/content/dungeon/parts.ts';
import { dungeonOf, RoomState } from '#shared/world/dungeon.ts';
import type { Advice, Situation } from '#client/hud/game/advice.ts';
import type { RoomView, RunView } from '#client/hud/game/views.ts';
import { capitalise, formatTime } from '#client/hud/game/wording.ts';
import { untriedDoors } from './progress.ts';

export function describeParts(omitted: number): string {
  const parts = partsWithout(omitted);
  const ways = parts.filter((part) => part === 'stairs' || part === 'elevators');
  const height = ways.length > 0 ? ways.join(' and ') : 'one floor';
  return capitalise(parts.includes('ceilings') ? height : `${height}, roofless`);
}

export function describeDelve({ difficulty, seed, omitted }: RoomView): string {
  return [capitalise(difficulty), `Seed ${seed}`, ...(omitted > 0 ? [describeParts(omitted)] : [])].join(' · ');
}

export function describeDelveOutcome({ phase, runTicks, rooms }: RunView): string {
  const found = rooms.replaceAll(String(RoomState.Unseen), '').length;
  const end = phase === 'won' ? 'The giant fell' : 'The last life was lost';
  return `${end} after ${formatTime(runTicks)}, with ${found} of ${rooms.length} rooms found`;
}

export function adviseDelver({ level, run }: Situation): Advice {
  const dungeon = dungeonOf(level);
  // The giant's room is the last, so it comes before any fight that was run from.
  const fight = run.rooms.lastIndexOf(String(RoomState.Fighting));
  const aside = `Seed ${level.seed}`;
  if (fight === dungeon.arena.room) return { goal: 'Bring down the giant', aside };
  if (fight >= 0) return { goal: 'Clear the room', detail: dungeon.rooms[fight].name, aside };
  const doors = untriedDoors(dungeon, run.rooms).length;
  const detail = doors === 1 ? 'One door untried' : `${doors} doors untried`;
  return { goal: 'Find where the curse began', detail, aside, key: { action: 'map', does: 'Map' } };
}
