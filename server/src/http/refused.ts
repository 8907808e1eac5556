import { JOIN_REFUSALS, type JoinRefusal } from '#shared/session/protocol.ts';

/** Thrown by a route, and answered with its status and its message. */
export class Refused extends Error {
  readonly status: number;
  readonly reason: JoinRefusal;

  constructor(reason: JoinRefusal, message: string = JOIN_REFUSALS[reason].message) {
    super(message);
    this.reason = reason;
    this.status = JOIN_REFUSALS[reason].status;
  }
}
