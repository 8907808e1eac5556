import type { JSX } from 'preact';
import type { RulesId } from '#shared/content/stages.ts';
import { useGame } from '#client/hud/context.ts';
import { DelveBar } from '#client/hud/dungeon/delve-bar.tsx';
import { RoadBar } from '#client/hud/frontier/road-bar.tsx';
import { actingLeader, canLead } from '#client/hud/game/views.ts';
import { LoadersNote } from '#client/hud/menus/menu-parts.tsx';
import { CourseBar } from './course-bar.tsx';
import { HuntBar } from './hunt-bar.tsx';
import { NightsBar } from './nights-bar.tsx';

/** What stands at the top of the screen during a run, under each kind of rules. */
const BARS: Readonly<Record<RulesId, () => JSX.Element | null>> = {
  nights: NightsBar,
  course: CourseBar,
  road: RoadBar,
  hunt: HuntBar,
  dungeon: DelveBar,
};

export function PhaseBar(): JSX.Element {
  const { watch } = useGame();
  const RunBar = BARS[watch.stage.value.rules];
  return watch.run.value.phase === 'lobby' ? <LobbyRibbon /> : <RunBar />;
}

function LobbyRibbon(): JSX.Element {
  const { session, watch } = useGame();
  const leader = actingLeader(watch.players.value)?.name ?? 'the leader';
  return (
    <>
      <div class="ribbon phase">
        <h2 data-testid="phase">Lobby</h2>
        <span class="phase-note">Room</span>
        <span class="figure">{session.room.roomId}</span>
      </div>
      {watch.run.value.startSeconds > 0 ? (
        <LoadersNote />
      ) : (
        <p class="key-hint">
          <kbd>Esc</kbd> {canLead(watch.me.value) ? 'Invite friends and start' : `Menu · waiting for ${leader}`}
        </p>
      )}
    </>
  );
}
