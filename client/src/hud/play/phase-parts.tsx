import type { JSX } from 'preact';
import { NEXUS } from '#shared/content/defense.ts';
import { useGame } from '#client/hud/context.ts';
import { formatClock, formatCount } from '#client/hud/game/wording.ts';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';

const URGENT_SECONDS = 10;

export function Countdown({ label, seconds }: { label: string; seconds: number }): JSX.Element {
  return (
    <>
      <span class="phase-note">{label}</span>
      <span class="figure" role="timer" data-testid="timer" data-urgent={seconds <= URGENT_SECONDS}>
        {formatClock(seconds)}
      </span>
    </>
  );
}

export function WaveClock({ seconds }: { seconds: number }): JSX.Element {
  return (
    <span class="wave-clock" role="timer" data-testid="timer">
      {formatClock(seconds)}
    </span>
  );
}

export function MonsterCount({ count }: { count: number }): JSX.Element {
  return (
    <>
      <Icon name="monster" label="Monsters alive" />
      <span class="figure horde-count" data-testid="monsters-alive">
        {formatCount(count)}
      </span>
    </>
  );
}

export function NexusGauge({ health }: { health: number }): JSX.Element {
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

export function ReadyCount(): JSX.Element | null {
  const present = useGame().watch.players.value.filter((player) => player.connected && !player.bot);
  const ready = present.filter((player) => player.ready).length;
  if (ready === 0) return null;
  return (
    <p class="ribbon ready-count" data-testid="ready-count">
      <Icon name="check" /> {ready} / {present.length} ready
    </p>
  );
}
