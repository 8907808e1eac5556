import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import type { RunView } from '#client/hud/game/views.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Countdown, MonsterCount, ReadyCount, WaveClock } from './phase-parts.tsx';

/** The glade in hand and how many are behind the party, and then the waves. */
export function HuntBar(): JSX.Element {
  const run = useGame().watch.run.value;
  return run.task === 'rest' || run.wave > 0 ? <WaveRibbon run={run} /> : <GladeRibbon run={run} />;
}

function WaveRibbon({ run }: { run: RunView }): JSX.Element {
  const { task, wave, waveCount, secondsLeft, monstersAlive } = run;
  return (
    <>
      <div class="ribbon phase">
        <Icon name="horn" />
        <h2 data-testid="phase">
          Wave {task === 'rest' ? wave + 1 : wave} / {waveCount}
        </h2>
        {task === 'rest' && <Countdown label="Comes in" seconds={secondsLeft} />}
        {task === 'hold' && wave < waveCount && <WaveClock seconds={secondsLeft} />}
        {task === 'hold' && <MonsterCount count={monstersAlive} />}
      </div>
      {task === 'rest' && <ReadyCount />}
    </>
  );
}

function GladeRibbon({ run: { task, glade, monstersAlive } }: { run: RunView }): JSX.Element {
  const { glades = [] } = useGame().session.site.level;
  const last = glades.length - 1;
  return (
    <>
      <div class="ribbon phase">
        <Icon name={task === 'arm' ? 'gate' : 'katana'} />
        <h2 data-testid="phase">{glades.at(glade)?.name}</h2>
        {task === 'clear' ? <MonsterCount count={monstersAlive} /> : <span class="phase-note">Ahead</span>}
      </div>
      <div
        class="course-progress"
        role="img"
        aria-label={`Glade ${glade + 1} of ${glades.length}`}
        style={{ '--steps': last, '--step': task === 'reach' ? glade - 0.5 : glade }}
      >
        {glades.slice(0, last).map(({ name }, index) => (
          <i key={name} data-reached={index < glade} style={{ '--step': index }} />
        ))}
        <Icon name="horn" />
      </div>
    </>
  );
}
