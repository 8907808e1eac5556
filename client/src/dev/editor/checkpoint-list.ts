import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Stop } from '#client/app/play/context.ts';
import { afterEdit, type ListEdit } from '#shared/net/checkpoint-edit.ts';
import type { EditorCommand } from '#shared/net/commands.ts';
import type { EventOf } from '#shared/net/events.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import type { Session } from '#shared/session/session.ts';
import type { Checkpoint } from '#shared/world/route.ts';

export interface Status {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'danger';
}

type Answer = Omit<EventOf<'edited'>, 'type'>;

/** The server's list with this editor's unanswered edits laid over it, so that each shows, and counts, at once. */
export class CheckpointList {
  readonly checkpoints: Signal<readonly Checkpoint[]>;
  readonly status: Signal<Status> = signal({ text: '', tone: 'plain' });
  private readonly wantedIndex = signal(0);
  readonly index: ReadonlySignal<number> = computed(() =>
    Math.min(this.wantedIndex.value, this.checkpoints.value.length - 1),
  );
  readonly selected: ReadonlySignal<Checkpoint> = computed(() => this.checkpoints.value[this.index.value]);
  /** The requests that await an answer, oldest first. */
  private asked: EditorCommand[] = [];
  private readonly stops: readonly Stop[];

  constructor(private readonly session: Pick<Session, 'checkpoints' | 'send' | 'on' | 'status'>) {
    this.checkpoints = signal(session.checkpoints);
    this.stops = [
      session.on('checkpoints', () => this.catchUp()),
      session.on('status', () => this.forget()),
      session.on('event', (event) => {
        if (event.type === 'edited') this.answered(event);
        else if (event.type === 'refused') this.forget(REFUSALS[event.reason]);
      }),
    ];
  }

  select(index: number): void {
    this.wantedIndex.value = index;
  }

  insert(index: number, checkpoint: Checkpoint): void {
    this.edit({ kind: 'insert', index, checkpoint }, index);
  }

  /** This and the next two act on the selected one. */
  change(fields: Partial<Checkpoint>): void {
    const index = this.index.peek();
    this.edit({ kind: 'replace', index, checkpoint: { ...this.selected.peek(), ...fields } }, index);
  }

  moveBy(places: number): void {
    const index = this.index.peek();
    const to = index + places;
    if (to >= 0 && to < this.checkpoints.peek().length) this.edit({ kind: 'move', index, to }, to);
  }

  remove(): void {
    const index = this.index.peek();
    if (this.checkpoints.peek().length > 1) this.edit({ kind: 'remove', index }, index);
    else this.complain('A route needs a checkpoint to start from.');
  }

  revert(): void {
    this.ask({ type: 'editCheckpoints', edit: { kind: 'revert' } });
  }

  save(): void {
    this.ask({ type: 'saveCheckpoints' });
  }

  complain(text: string): void {
    this.status.value = { text, tone: 'danger' };
  }

  dispose(): void {
    for (const stop of this.stops) stop();
  }

  private edit(edit: ListEdit, selection: number): void {
    if (!this.ask({ type: 'editCheckpoints', edit })) return;
    batch(() => {
      this.checkpoints.value = afterEdit(this.checkpoints.peek(), edit);
      this.select(selection);
    });
  }

  private ask(command: EditorCommand): boolean {
    if (this.session.status.kind !== 'connected') {
      this.complain('There is no connection to the server.');
      return false;
    }
    this.asked.push(command);
    this.session.send(command);
    return true;
  }

  private answered({ outcome, problem }: Answer): void {
    const command = this.asked.shift();
    const isRevert = command?.type === 'editCheckpoints' && command.edit.kind === 'revert';
    this.catchUp();
    if (outcome === 'refused')
      this.complain(`${command?.type === 'saveCheckpoints' ? 'Not saved' : 'Refused'}. ${problem}`);
    else if (problem) this.complain(problem);
    else if (outcome === 'saved') this.status.value = { text: "Saved to the level's data file.", tone: 'good' };
    else
      this.status.value = { text: isRevert ? 'Back to the saved list.' : 'Changed, and not saved yet.', tone: 'plain' };
  }

  /** For when the answers will not come. */
  private forget(reason?: string): void {
    this.asked = [];
    this.catchUp();
    if (reason) this.complain(reason);
  }

  private catchUp(): void {
    if (this.asked.length === 0) this.checkpoints.value = this.session.checkpoints;
  }
}
