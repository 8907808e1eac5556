import { useSignal } from '@preact/signals';
import copy from 'copy-to-clipboard';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useGame } from '#client/hud/context.ts';
import { addressForFriends, inviteLink, isLoopback } from './invite-link.ts';

const CONFIRMATION_MS = 1800;

export function Invite(): JSX.Element {
  const code = useGame().session.room.roomId;
  const address = useSignal(location.href);
  useEffect(() => void addressForFriends(location.href).then((found) => (address.value = found)), [address]);
  const link = inviteLink(address.value, code);
  return (
    <section class="invite" aria-label="Invite friends">
      <h3 class="caption">Invite friends</h3>
      <div class="input-row">
        <input
          readOnly
          aria-label="Invite link"
          data-testid="invite-link"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton text={link} label="Copy link" />
      </div>
      <div class="input-row">
        <strong class="room-code" data-testid="room-code">
          {code}
        </strong>
        <CopyButton text={code} label="Copy code" />
      </div>
      {isLoopback(address.value) && (
        <p class="muted">
          This link works only on this computer. Give friends the address at which they reach the server, and the code.
        </p>
      )}
    </section>
  );
}

function CopyButton({ text, label }: { text: string; label: string }): JSX.Element {
  const outcome = useSignal<string>();
  const copyText = async (): Promise<void> => {
    outcome.value = (await copy(text)) ? 'Copied' : 'Blocked';
    setTimeout(() => (outcome.value = undefined), CONFIRMATION_MS);
  };
  return (
    <button type="button" aria-live="polite" onClick={() => void copyText()}>
      {outcome.value ?? label}
    </button>
  );
}
