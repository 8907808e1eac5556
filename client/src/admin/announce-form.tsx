import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TextField } from '#client/hud/widgets/fields.tsx';
import { MAX_CHAT_LENGTH } from '#shared/net/commands.ts';
import type { AdminLink } from './admin-link.ts';

/** To one room, or else to all. */
export function AnnounceForm({ link, room }: { link: AdminLink; room?: string }): JSX.Element {
  const text = useSignal('');
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await link.act({ type: 'announce', text: text.value, room }, 'Announced.')) text.value = '';
  };
  return (
    <form class="input-row" onSubmit={(event) => void send(event)}>
      <TextField
        label={room ? `Announce to ${room}` : 'Announce to every room'}
        value={text.value}
        onChange={(typed) => (text.value = typed)}
        input={{
          required: true,
          maxLength: MAX_CHAT_LENGTH,
          placeholder: 'Players see this for a quarter of a minute',
        }}
      />
      <button type="submit" class="primary">
        Announce
      </button>
    </form>
  );
}
