type Stop = () => void;

/** The listeners on things that come and go. Colyseus may announce a thing again, as after a reconnection. */
export class Listeners {
  private readonly stops = new Map<object, readonly Stop[]>();

  /** Takes the ways to stop listening to `subject`, in place of any that it had. */
  follow(subject: object, stops: readonly Stop[]): void {
    this.unfollow(subject);
    this.stops.set(subject, stops);
  }

  unfollow(subject: object): void {
    for (const stop of this.stops.get(subject) ?? []) stop();
    this.stops.delete(subject);
  }

  dispose(): void {
    for (const subject of this.stops.keys()) this.unfollow(subject);
  }
}
