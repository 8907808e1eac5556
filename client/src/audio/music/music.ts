import { easeShare, lerp } from '#shared/core/math.ts';
import type { Random } from '#shared/core/random.ts';
import type { SoundBank } from '#client/audio/sound-bank.ts';
import type { Instrument } from './band.ts';
import { composePhrase, levelOf, type Note, STEPS_PER_PHRASE } from './composer.ts';
import { type ScoreId, SCORES } from './scores.ts';

/** Notes are booked this far ahead on the audio clock, so slow frames do not disturb the beat. */
const LOOKAHEAD_SECONDS = 0.6;
const FADE_OUT_SECONDS = 1;
const ENTRY_DELAY_SECONDS = 0.5;
const FADE_IN_SECONDS = 0.7;
/** The music is quick to take fright and slow to calm down. */
const RISE_SECONDS = 2;
const FALL_SECONDS = 7;
/** No player is exact, in time or in force. */
const LOOSENESS_SECONDS = 0.01;
const SOFTEST_TOUCH = 0.85;

/** One mood's music, on a fader of its own so that it can ring out under the next. */
interface Movement {
  readonly mood: ScoreId;
  readonly fader: GainNode;
  readonly seats: Map<Instrument, StereoPannerNode>;
  phrase: readonly Note[];
  step: number;
  stepAt: number;
}

/** Plays what the composer writes, following the mood and the danger. */
export class Music {
  private movement: Movement | undefined;
  private danger = 0;

  constructor(
    private readonly destination: AudioNode,
    private readonly bank: SoundBank,
    private readonly random: Random,
  ) {}

  update(dt: number, mood: ScoreId, danger: number): void {
    const now = this.destination.context.currentTime;
    this.danger = lerp(this.danger, danger, easeShare(1 / (danger > this.danger ? RISE_SECONDS : FALL_SECONDS), dt));
    if (this.movement?.mood !== mood) this.movement = this.beginMovement(mood, now);

    const { movement } = this;
    const score = SCORES[mood];
    const stepSeconds = 60 / lerp(...score.tempo, this.danger) / 4;
    // After a stall or a hidden tab the music goes on from where it was, and does not hurry through what it missed.
    movement.stepAt = Math.max(movement.stepAt, now);
    while (movement.stepAt < now + LOOKAHEAD_SECONDS) {
      if (movement.step === 0) movement.phrase = composePhrase(score, this.random);
      for (const note of movement.phrase) if (note.step === movement.step) this.book(note, movement, stepSeconds);
      movement.step = (movement.step + 1) % STEPS_PER_PHRASE;
      movement.stepAt += stepSeconds;
    }
  }

  private beginMovement(mood: ScoreId, now: number): Movement {
    this.movement?.fader.gain.setTargetAtTime(0, now, FADE_OUT_SECONDS);
    const fader = new GainNode(this.destination.context, { gain: 0 });
    fader.gain.setTargetAtTime(1, now, FADE_IN_SECONDS);
    fader.connect(this.destination);
    return { mood, fader, seats: new Map(), phrase: [], step: 0, stepAt: now + ENTRY_DELAY_SECONDS };
  }

  private book({ part, semitones, accent, steps }: Note, movement: Movement, stepSeconds: number): void {
    const { instrument } = part;
    const gain = levelOf(part, this.danger) * accent * this.random.range(SOFTEST_TOUCH, 1);
    const buffer = gain > 0 && this.bank.draw(instrument);
    if (!buffer) return;
    const { context } = this.destination;
    const at = movement.stepAt + this.random.range(0, LOOSENESS_SECONDS);
    const playbackRate = 2 ** ((semitones - instrument.semitones) / 12);
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const level = new GainNode(context, { gain });
    if (instrument.releaseSeconds) level.gain.setTargetAtTime(0, at + steps * stepSeconds, instrument.releaseSeconds);
    source.connect(level).connect(this.seatOf(instrument, movement));
    source.addEventListener('ended', () => level.disconnect());
    source.start(at);
  }

  private seatOf(instrument: Instrument, { seats, fader }: Movement): StereoPannerNode {
    let seat = seats.get(instrument);
    if (!seat) {
      seat = new StereoPannerNode(fader.context, { pan: instrument.pan });
      seat.connect(fader);
      seats.set(instrument, seat);
    }
    return seat;
  }
}
