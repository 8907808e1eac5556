import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { Countdown, MonsterCount, NexusGauge, ReadyCount } from '#client/hud/play/phase-parts.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';

/** The wave that is coming or has come, with the time left to build or the monsters left to stop. */
export function RoadBar(): JSX.Element {
  const run = useGame().watch.run.value;
  const isPause = run.phase === 'day';
  return (
    <>
      <div class="ribbon phase">
        <Icon name={isPause ? 'build' : 'horn'} />
        <h2 data-testid="phase">
          Wave {run.day}
          {run.waveCount > 0 && ` / ${run.waveCount}`}
        </h2>
        {isPause ? (
          <Countdown label="Comes in" seconds={run.secondsLeft} />
        ) : (
          <MonsterCount count={run.monstersAlive} />
        )}
      </div>
      <NexusGauge health={run.nexusHealth} />
      {isPause && <ReadyCount />}
    </>
  );
}
