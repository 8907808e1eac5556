import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { useGame } from '#client/hud/context.ts';
import type { PlayerView } from '#client/hud/game/views.ts';
import { formatTime } from '#client/hud/game/wording.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';

/** The clock, which stops for each player as they finish, and how far along the route everyone is. */
export function CourseBar(): JSX.Element {
  const { run, me, checkpoints } = useGame().watch;
  const time = useComputed(() => formatTime(me.value.finishTicks || run.value.runTicks));
  const { checkpoint, finishTicks } = me.value;
  return (
    <>
      <div class="ribbon phase">
        <Icon name="stopwatch" />
        <span class="figure course-clock" role="timer" data-testid="timer">
          {time}
        </span>
        <span class="phase-note" data-testid="checkpoint">
          {finishTicks > 0 ? 'Finished' : checkpoints.value.at(checkpoint)?.name}
        </span>
      </div>
      <Progress />
    </>
  );
}

function Progress(): JSX.Element {
  const { players, me, checkpoints } = useGame().watch;
  const count = checkpoints.value.length;
  const stepOf = (player: PlayerView): number => (player.finishTicks > 0 ? count : player.checkpoint);
  const mine = stepOf(me.value);
  return (
    <div class="course-progress" style={{ '--steps': count, '--step': mine }}>
      {checkpoints.value.map((_, index) => (
        <i key={index} data-reached={index <= mine} style={{ '--step': index }} />
      ))}
      <Icon name="gate" />
      <ul aria-label="Progress along the route" data-testid="course-progress">
        {players.value.map((player) => {
          const step = stepOf(player);
          const beside = players.value.filter((other) => stepOf(other) === step);
          const shift = beside.indexOf(player) - (beside.length - 1) / 2;
          return (
            <li
              key={player.seat}
              aria-current={player === me.value}
              style={{ '--step': step, '--shift': shift, '--seat': SEAT_COLOURS[player.seat] }}
            >
              <span class="spoken">
                {player.name}: {step === count ? 'finished' : `checkpoint ${step + 1} of ${count}`}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
