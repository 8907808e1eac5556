import { once } from 'node:events';
import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';

// Colyseus awaits these calls as players join and leave and as rooms close, or drops their promises. As they come, an
// outage would either hang a room or end the process. Here what cannot be written is lost, and is put right once the
// link is back.

function forget(work: Promise<unknown>): Promise<true> {
  work.catch(() => undefined);
  return Promise.resolve(true);
}

export class SteadyDriver extends RedisDriver {
  override update(...change: Parameters<RedisDriver['update']>): Promise<boolean> {
    return forget(super.update(...change));
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return forget(super.persist(room));
  }

  override remove(roomId: string): Promise<boolean> {
    return forget(super.remove(roomId));
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(() => undefined);
  }

  /** The connection is the presence's. */
  override shutdown(): Promise<void> {
    return Promise.resolve();
  }
}

export class SteadyPresence extends RedisPresence {
  get isLinked(): boolean {
    return this.pub.status === 'ready' && this.sub.status === 'ready';
  }

  /** Rejects with the first error of either connection. Call it at once after construction. */
  async connected(): Promise<void> {
    // Colyseus would report every failed try. The cluster reports an outage once.
    for (const connection of [this.pub, this.sub]) connection.removeAllListeners('error').on('error', () => undefined);
    await Promise.all([once(this.pub, 'ready'), once(this.sub, 'ready')]);
  }

  override subscribe(...subscription: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...subscription).catch(() => this);
  }

  override unsubscribe(...subscription: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...subscription).catch(() => this);
  }

  override async publish(topic: string, data: unknown): Promise<void> {
    await forget(super.publish(topic, data));
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return forget(super.hset(key, field, value));
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return forget(super.hdel(key, field));
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}
