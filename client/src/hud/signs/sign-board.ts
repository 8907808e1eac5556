import type { Projector } from '#client/hud/overlay/projector.ts';
import type { Scene } from '#client/hud/overlay/scene.ts';
import { fitCard, PostFollower } from './sign-place.ts';

/** A long frame, or a time in the menu, costs a sign no more than this. */
const MAX_STRIDE_SECONDS = 0.5;
/** Under reduced motion, cards stay here: as high as they may go, over the crosshair. */
const RESTING_Y = 0;

/** Runs the signs for each frame, and floats their cards by the post of the newest. */
export class SignBoard {
  private readonly follower = new PostFollower();
  private lastMs = 0;

  update(projector: Projector, { game, hero, nowMs, reducedMotion }: Scene): void {
    const { signCards } = game;
    const signs = game.signs.peek();
    const dt = Math.min(MAX_STRIDE_SECONDS, (nowMs - this.lastMs) / 1000);
    this.lastMs = nowMs;
    if (!signCards) return;
    signs.update(hero, dt);
    const newest = signs.showings.peek().at(-1);
    if (!newest) return this.follower.reset();

    const unit = innerWidth / projector.width;
    const size = { width: signCards.offsetWidth / unit, height: signCards.offsetHeight / unit };
    const wanted = reducedMotion
      ? { x: projector.center.x, y: RESTING_Y }
      : this.follower.follow(newest.sign.at, projector, dt);
    const { x, y } = fitCard(wanted, size, projector);
    signCards.style.translate = `${Math.round(x * unit)}px ${Math.round(y * unit)}px`;
  }
}
