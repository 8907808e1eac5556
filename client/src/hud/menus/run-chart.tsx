import type { JSX } from 'preact';
import type { Chronicle, Stretch } from '#shared/net/chronicle.ts';
import { formatCount, formatTime } from '#client/hud/game/wording.ts';

const HEIGHT = 100;

interface RunChartProps {
  readonly chronicle: Chronicle;
  /** What the stage defends, if anything. */
  readonly ward: string | undefined;
}

function lineOf(stretches: readonly Stretch[], shareOf: (stretch: Stretch) => number): string {
  const heights = stretches.map((stretch) => (HEIGHT * (1 - shareOf(stretch))).toFixed(1));
  return [heights[0], ...heights].map((height, x) => `${x},${height}`).join(' ');
}

/** The horde's size and the party's fortunes over a run, with its nights shaded. */
export function RunChart({ chronicle: { stretches, ticks }, ward }: RunChartProps): JSX.Element {
  const width = stretches.length;
  const peak = Math.max(...stretches.map(([monsters]) => monsters));
  const horde = lineOf(stretches, ([monsters]) => monsters / Math.max(1, peak));
  const nights = stretches.map(([, , , isNight], x) => (isNight ? `M${x} 0h1v${HEIGHT}h-1z` : '')).join('');
  return (
    <figure class="run-chart" data-testid="run-chart">
      <svg viewBox={`0 0 ${width} ${HEIGHT}`} preserveAspectRatio="none" role="img" aria-label="The run over time">
        <path class="nights" d={nights} />
        <polygon class="horde" points={`0,${HEIGHT} ${horde} ${width},${HEIGHT}`} />
        <polyline class="party-health" points={lineOf(stretches, ([, , health]) => health / 100)} />
        {ward && <polyline class="ward" points={lineOf(stretches, ([, health]) => health / 100)} />}
      </svg>
      <figcaption class="caption">
        <span class="horde">Monsters, up to {formatCount(peak)}</span>
        {ward && <span class="ward">{ward}</span>}
        <span class="party-health">Party health</span>
        <time>{formatTime(ticks)}</time>
      </figcaption>
    </figure>
  );
}
