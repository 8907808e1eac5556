import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** `share` runs from 0 to 1. */
  update(share: number, note?: string): void;
  stop(): void;
}

const BAR_STEPS = 1000;

/** A bar on standard error, which leaves standard output to the result. Into a file it writes a line now and then. */
export function startProgress(label: string): Progress {
  const bar = new SingleBar(
    { format: `${label} {bar} {percentage}% {note}`, stream: process.stderr, noTTYOutput: true, notTTYSchedule: 5000 },
    Presets.shades_classic,
  );
  bar.start(BAR_STEPS, 0, { note: '' });
  return {
    update: (share: number, note = ''): void => bar.update(Math.round(share * BAR_STEPS), { note }),
    stop: (): void => bar.stop(),
  };
}
