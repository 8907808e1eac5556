import type { JSX } from 'preact';
import type { RunView } from '#client/hud/game/views.ts';
import { formatClock, formatCount } from '#client/hud/game/wording.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

/** The wave that is coming or has come, with the time left to build or the monsters left to stop. */
export function RoadRibbon({ run, isUrgent }: { run: RunView; isUrgent: boolean }): JSX.Element {
  const isPause = run.phase === 'day';
  return (
    <div class="ribbon phase">
      <Icon name={isPause ? 'build' : 'horn'} />
      <h2 data-testid="phase">
        Wave {run.day}
        {run.waveCount > 0 && ` / ${run.waveCount}`}
      </h2>
      {isPause ? (
        <>
          <span class="phase-note">Comes in</span>
          <span class="figure" role="timer" data-testid="timer" data-urgent={isUrgent}>
            {formatClock(run.secondsLeft)}
          </span>
        </>
      ) : (
        <>
          <Icon name="monster" label="Monsters alive" />
          <span class="figure horde-count" data-testid="monsters-alive">
            {formatCount(run.monstersAlive)}
          </span>
        </>
      )}
    </div>
  );
}
