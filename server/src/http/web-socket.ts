import { WebSocket } from 'ws';

/** Colyseus's server and its SDK both use this global, which Node 20 lacks. Without it every reconnection fails. */
export function supplyWebSocket(): void {
  globalThis.WebSocket ??= WebSocket as unknown as typeof globalThis.WebSocket;
}
