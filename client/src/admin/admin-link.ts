import { batch, type Signal, signal } from '@preact/signals';
import { keep, recall } from '#client/settings/browser-store.ts';
import { type AdminAction, type AdminStatus, SAMPLE_SECONDS } from '#shared/net/admin.ts';

const TOKEN_KEY = 'duskhold.admin-token';
const PATIENCE_MS = 15_000;
const SILENT = 'The server is not answering.';
const TOKEN_REFUSED: readonly number[] = [401, 429];

/** The page's line to the server. The token is kept for this tab only, and is sent in a header. */
export class AdminLink {
  /** Undefined until a token has been accepted. */
  readonly status: Signal<AdminStatus | undefined> = signal();
  /** Why the status is missing or stale. */
  readonly problem: Signal<string | undefined> = signal();
  /** What came of the last action. */
  readonly outcome: Signal<{ text: string; isGood: boolean } | undefined> = signal();
  private token = recall('sessionStorage', TOKEN_KEY) ?? '';
  private isAsking = false;

  constructor() {
    void this.refresh();
    setInterval(() => void (document.hidden || this.isAsking || this.refresh()), SAMPLE_SECONDS * 1000);
  }

  signIn(token: string): Promise<void> {
    // A header cannot carry anything else, and no token holds anything else.
    this.setToken(token.trim().replace(/[^!-~]/g, '?'));
    return this.refresh();
  }

  signOut(): void {
    this.setToken('');
    this.status.value = undefined;
  }

  /** `done` is shown if it works. Returns whether it did. */
  async act(action: AdminAction, done: string): Promise<boolean> {
    const answer = await this.ask('actions', { method: 'POST', body: JSON.stringify(action) });
    const isGood = typeof answer !== 'string';
    this.outcome.value = { text: isGood ? done : answer, isGood };
    await this.refresh();
    return isGood;
  }

  private setToken(token: string): void {
    this.token = token;
    keep('sessionStorage', TOKEN_KEY, token);
  }

  private async refresh(): Promise<void> {
    if (!this.token) return;
    this.isAsking = true;
    const answer = await this.ask<AdminStatus>('status');
    this.isAsking = false;
    batch(() => {
      this.problem.value = typeof answer === 'string' ? answer : undefined;
      if (typeof answer !== 'string' && this.token) this.status.value = answer;
    });
  }

  /** The answer, or else the words for what went wrong. */
  private async ask<Answer extends object>(path: string, request?: RequestInit): Promise<Answer | string> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    try {
      const response = await fetch(`admin/${path}`, { ...request, headers, signal: AbortSignal.timeout(PATIENCE_MS) });
      // To go on asking with it would use up this address's guesses.
      if (TOKEN_REFUSED.includes(response.status)) this.signOut();
      const body = (await response.json()) as Answer & { error: string };
      return response.ok ? body : body.error;
    } catch {
      return SILENT;
    }
  }
}
