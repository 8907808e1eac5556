import type { JSX } from 'preact';
import { NEXUS } from '#shared/content/defense.ts';
import { useGame } from '#client/hud/context.ts';
import { actingLeader, canLead, type RunView } from '#client/hud/game/views.ts';
import { formatClock, formatCount } from '#client/hud/game/wording.ts';
import { LoadersNote } from '#client/hud/menus/menu-parts.tsx';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { CourseBar } from './course-bar.tsx';

const URGENT_SECONDS = 10;

export function PhaseBar(): JSX.Element {
  const { watch } = useGame();
  const run = watch.run.value;
  if (run.phase === 'lobby') return <LobbyRibbon />;
  if (watch.stage.value.rules === 'course') return <CourseBar />;
  return (
    <>
      {run.phase === 'night' ? <NightRibbon run={run} /> : <DayRibbon run={run} />}
      <NexusGauge health={run.nexusHealth} />
      {run.phase === 'day' && <ReadyCount />}
    </>
  );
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

function DayRibbon({ run }: { run: RunView }): JSX.Element {
  return (
    <div class="ribbon phase">
      <Icon name="sun" />
      <h2 data-testid="phase">Day {run.day}</h2>
      <span class="phase-note">Nightfall in</span>
      <span class="figure" role="timer" data-testid="timer" data-urgent={run.secondsLeft <= URGENT_SECONDS}>
        {formatClock(run.secondsLeft)}
      </span>
    </div>
  );
}

function NightRibbon({ run }: { run: RunView }): JSX.Element {
  return (
    <div class="ribbon phase">
      <Icon name="moon" />
      <h2 data-testid="phase">Night {run.day}</h2>
      <span class="phase-note" data-testid="wave">
        {run.wave > 0 ? `Wave ${run.wave} / ${run.waveCount}` : 'Siege'}
      </span>
      {run.wave > 0 && (
        <span class="wave-clock" role="timer" data-testid="timer">
          {formatClock(run.secondsLeft)}
        </span>
      )}
      <Icon name="monster" label="Monsters alive" />
      <span class="figure horde-count" data-testid="monsters-alive">
        {formatCount(run.monstersAlive)}
      </span>
    </div>
  );
}

function NexusGauge({ health }: { health: number }): JSX.Element {
  const isUnderAttack = useGame().messages.nexusAlarm.list.value.length > 0;
  return (
    <>
      <div class="nexus-gauge" data-alarm={isUnderAttack}>
        <Icon name="nexus" />
        <Bar look="nexus" label="Nexus health" value={health} max={NEXUS.health} />
        <span data-testid="nexus-health">{Math.ceil((health * 100) / NEXUS.health)}%</span>
      </div>
      {isUnderAttack && (
        <p class="ribbon nexus-alarm" role="alert" data-testid="nexus-alarm">
          The Nexus is under attack
        </p>
      )}
    </>
  );
}

function ReadyCount(): JSX.Element | null {
  const present = useGame().watch.players.value.filter((player) => player.connected && !player.bot);
  const ready = present.filter((player) => player.ready).length;
  if (ready === 0) return null;
  return (
    <p class="ribbon ready-count" data-testid="ready-count">
      <Icon name="check" /> {ready} / {present.length} ready
    </p>
  );
}
