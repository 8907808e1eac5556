import type { matchMaker } from '@colyseus/core';
import type { JoinRefusal } from '#shared/session/protocol.ts';
import type { JoinOptions } from './messages.ts';

/** Someone who asks for a seat. Their options have been checked, and their identity is the digest of what they sent. */
export interface Visitor extends JoinOptions {
  /** As `addressOf` gives it. */
  readonly address: string;
}

/** Plain data, since it may come from another process. */
export type Answer =
  | { readonly seat: matchMaker.ISeatReservation; readonly refusal?: undefined }
  | { readonly refusal: JoinRefusal };
