import type { GameEvent } from '#shared/net/events.ts';
import type { PlayContext, Stop } from './context.ts';
import type { ShoulderCamera } from './shoulder-camera.ts';

/** The sights and sounds of a route's checkpoints, falls and finishes. */
export class CourseFeedback {
  readonly dispose: Stop;

  constructor(
    private readonly context: PlayContext,
    private readonly camera: ShoulderCamera,
  ) {
    this.dispose = context.session.on('event', (event) => this.happened(event));
  }

  private happened(event: GameEvent): void {
    const { session, scene, audio } = this.context;
    const checkpoint = session.checkpoints.at(session.me.checkpoint);
    if (event.type === 'finished') audio.play('waveCleared');
    if (!checkpoint || !('seat' in event) || event.seat !== session.me.seat) return;
    if (event.type === 'checkpoint') {
      scene.effects.burst('revive', checkpoint.at);
      audio.play('checkpoint');
    }
    if (event.type === 'fell') audio.play('fall');
    if (event.type === 'fell' || (event.type === 'playerUp' && event.by < 0)) this.camera.face(checkpoint.yaw);
  }
}
