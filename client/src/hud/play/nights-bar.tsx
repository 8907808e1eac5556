import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import type { RunView } from '#client/hud/game/views.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Countdown, MonsterCount, NexusGauge, ReadyCount, WaveClock } from './phase-parts.tsx';

/** The day or the night, and how the Nexus stands. */
export function NightsBar(): JSX.Element {
  const run = useGame().watch.run.value;
  return (
    <>
      {run.phase === 'night' ? <NightRibbon run={run} /> : <DayRibbon run={run} />}
      <NexusGauge health={run.nexusHealth} />
      {run.phase === 'day' && <ReadyCount />}
    </>
  );
}

function DayRibbon({ run }: { run: RunView }): JSX.Element {
  return (
    <div class="ribbon phase">
      <Icon name="sun" />
      <h2 data-testid="phase">Day {run.day}</h2>
      <Countdown label="Nightfall in" seconds={run.secondsLeft} />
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
      {run.wave > 0 && <WaveClock seconds={run.secondsLeft} />}
      <MonsterCount count={run.monstersAlive} />
    </div>
  );
}
