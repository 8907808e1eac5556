import { Vector3 } from 'three';
import { easeInOut } from '#shared/core/math.ts';
import { CHANNELS, type Pose } from './pose.ts';

/** Hides a cut from one animation to another: what the cut changed is added back, and dwindles away. */
export class PoseFade {
  private readonly channels = CHANNELS.map((name) => ({ name, shown: new Vector3(), gap: new Vector3() }));
  private seconds = 1;
  private secondsLeft = 0;
  private isCut = false;
  private hasShown = false;

  /** The next pose belongs to another animation, which takes over within this time. */
  cut(seconds: number): void {
    this.isCut = this.hasShown;
    this.seconds = seconds;
  }

  /** Call with every pose, once it is otherwise finished. */
  apply(pose: Pose, dt: number): void {
    this.secondsLeft = Math.max(0, (this.isCut ? this.seconds : this.secondsLeft) - dt);
    const weight = easeInOut(Math.min(1, this.secondsLeft / this.seconds));
    for (const { name, shown, gap } of this.channels) {
      if (this.isCut) gap.subVectors(shown, pose[name]);
      shown.copy(pose[name].addScaledVector(gap, weight));
    }
    this.isCut = false;
    this.hasShown = true;
  }
}
