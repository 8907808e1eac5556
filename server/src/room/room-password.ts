import { randomBytes, scrypt, type ScryptOptions } from 'node:crypto';
import { promisify } from 'node:util';
import pLimit from 'p-limit';
import { isSameSecret } from './secrets.ts';

/** 16 MB, and a few tenths of a second. Saved seals depend on these. */
const COST: ScryptOptions = { N: 2 ** 14, r: 8, p: 5 };
const HASH_BYTES = 32;
const SALT_BYTES = 16;

const derive = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);
/** One hash at a time in a process, which leaves Node's other threads to saves and pages. */
const inTurn = pLimit(1);

/** A room's password. Only saving it, and trying one that came from a save, cost a slow hash, on another thread. */
export class RoomPassword {
  /** Differs for each password that is set. */
  readonly salt: string;
  /** Unknown in a resumed room, until someone gives it. */
  private text: string | undefined;
  private sealed: Promise<string> | undefined;

  private constructor(salt: string) {
    this.salt = salt;
  }

  /** Undefined for an empty one. */
  static of(text: string): RoomPassword | undefined {
    if (!text) return undefined;
    const password = new RoomPassword(randomBytes(SALT_BYTES).toString('base64url'));
    password.text = text;
    return password;
  }

  /** From what `seal` gave. Undefined for an empty one. */
  static fromSeal(sealed: string): RoomPassword | undefined {
    if (!sealed) return undefined;
    const password = new RoomPassword(sealed.split('.')[0]);
    password.sealed = Promise.resolve(sealed);
    return password;
  }

  /** Whether a guess costs a slow hash. */
  get isSlow(): boolean {
    return this.text === undefined;
  }

  /** What a save holds: the salt and the hash. */
  seal(): Promise<string> {
    return (this.sealed ??= inTurn(() => this.hash(this.text ?? '')));
  }

  async matches(offered: string): Promise<boolean> {
    // Every newcomer's page first tries with none.
    if (offered && this.isSlow) await inTurn(() => this.learn(offered));
    return this.text !== undefined && isSameSecret(offered, this.text);
  }

  /** Another guess may have been right while this one waited its turn. */
  private async learn(offered: string): Promise<void> {
    if (this.isSlow && isSameSecret(await this.hash(offered), await this.seal())) this.text = offered;
  }

  private async hash(text: string): Promise<string> {
    return `${this.salt}.${(await derive(text.normalize(), this.salt, HASH_BYTES, COST)).toString('base64url')}`;
  }
}
