import type { JSX } from 'preact';
import { useHud } from '#client/hud/context.ts';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key } from '#client/hud/widgets/key.tsx';
import type { Action } from '#client/input/actions.ts';
import { BOSS_PHASES, GIANT } from '#shared/content/boss.ts';
import type { BossHint } from './boss-model.ts';
import './boss.css';

interface Wording {
  readonly action?: Action;
  /** `place` is where the open seal is. */
  readonly text: (place: string) => string;
  readonly isUrgent?: boolean;
}

const HINTS: Readonly<Record<BossHint, Wording>> = {
  wait: { text: (place) => `A seal is opening ${place}` },
  fist: { action: 'dodge', text: () => 'Get out of the mark', isUrgent: true },
  quake: { action: 'jump', text: () => 'Jump as its foot lands', isUrgent: true },
  cling: { action: 'guard', text: () => 'Hold to cling on', isUrgent: true },
  leap: { action: 'jump', text: () => 'Leap off before the thunder', isUrgent: true },
  hide: { text: () => 'Break its gaze behind a pillar', isUrgent: true },
  circle: { text: (place) => `Only a climber can break the seal ${place}. Get close on that side` },
  throw: { action: 'crystal', text: () => 'Throw a crystal low into its armour' },
  catch: { action: 'jump', text: () => 'Jump at the crystal' },
  climb: { action: 'crystal', text: () => 'Throw a crystal higher, then push forward to climb' },
  strike: { action: 'attack', text: () => 'Strike the seal' },
  wrongSide: { action: 'jump', text: (place) => `Leap off: the seal is ${place}` },
};

/** One bar for each seal. They empty from the right. */
export function BossBar(): JSX.Element | null {
  const readout = useHud().model.boss.readout.value;
  if (!readout) return null;
  const { broken, sealPercent } = readout;
  return (
    <div class="boss" data-testid="boss" data-broken={broken}>
      <h2 class="ribbon">{GIANT.name}</h2>
      <div class="boss-seals">
        {BOSS_PHASES.map(({ place }, phase) => (
          <Bar
            key={place}
            look="health"
            label={`The seal ${place}`}
            value={phase < broken ? 0 : phase > broken ? 100 : sealPercent}
            max={100}
          />
        ))}
      </div>
    </div>
  );
}

/** The player's own gaze meter, and the one thing that they should do now. */
export function BossNotes(): JSX.Element | null {
  const readout = useHud().model.boss.readout.value;
  if (!readout) return null;
  const { gaze, hint, broken } = readout;
  const wording = hint && HINTS[hint];
  return (
    <>
      <div class="gaze-glare" style={{ '--gaze': gaze / 100 }} />
      <div class="boss-notes">
        <div class="gaze ribbon" data-testid="gaze" data-shown={gaze > 0}>
          <Icon name="gaze" />
          <span aria-hidden>Its gaze</span>
          <Bar look="progress" label="Its gaze" value={gaze} max={100} />
        </div>
        {wording && (
          <p key={hint} class="ribbon key-hint" data-testid="boss-hint" data-hint={hint} data-urgent={wording.isUrgent}>
            {wording.action && <Key action={wording.action} />} {wording.text(BOSS_PHASES[broken].place)}
          </p>
        )}
      </div>
    </>
  );
}
