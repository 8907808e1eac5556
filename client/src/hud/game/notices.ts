import { type Signal, signal } from '@preact/signals';

export interface Notice<Content> {
  readonly id: number;
  readonly content: Content;
}

/** A short list whose entries leave on their own. The oldest makes way when it is full. */
export class Notices<Content> {
  readonly list: Signal<readonly Notice<Content>[]> = signal([]);
  private nextId = 0;

  constructor(
    private readonly capacity: number,
    readonly seconds: number,
  ) {}

  add(content: Content): void {
    const notice = { id: this.nextId++, content };
    this.list.value = [...this.list.peek(), notice].slice(-this.capacity);
    if (Number.isFinite(this.seconds)) setTimeout(() => this.remove(notice), this.seconds * 1000);
  }

  clear(): void {
    this.list.value = [];
  }

  private remove(notice: Notice<Content>): void {
    if (this.list.peek().includes(notice)) this.list.value = this.list.peek().filter((each) => each !== notice);
  }
}
