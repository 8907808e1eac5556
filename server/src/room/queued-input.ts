import { type Input, InputSchema } from '#shared/net/input.ts';

/**
 * The input as a room decodes it. Colyseus queues a clone of each and only hands it back, so the clone can be plain
 * data, which is many times quicker to make and to read than a schema.
 */
export class QueuedInput extends InputSchema {
  override clone(): this {
    const { moveX, moveZ, aimYaw, aimPitch, buttons, place, skill, target, seenTick } = this;
    const plain: Input = { moveX, moveZ, aimYaw, aimPitch, buttons, place, skill, target, seenTick };
    return plain as this;
  }
}
