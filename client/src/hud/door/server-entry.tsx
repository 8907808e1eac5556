import type { JSX } from 'preact';
import { useHud } from '#client/hud/context.ts';
import { TextField } from '#client/hud/widgets/fields.tsx';
import { MAX_PASSWORD_LENGTH } from '#shared/net/commands.ts';
import { PLAIN_SERVER } from '#shared/net/door.ts';
import './door.css';

export function ServerName(): JSX.Element | null {
  const { name } = useHud().model.server.value;
  if (name === PLAIN_SERVER.name) return null;
  return (
    <p class="server-name" data-testid="server-name">
      <span class="caption">Server</span> <bdi>{name}</bdi>
    </p>
  );
}

/** `form` is the one that Enter submits. */
export function ServerPassword({ form }: { form: string }): JSX.Element | null {
  const { server, serverPassword } = useHud().model;
  if (!server.value.hasPassword) return null;
  return (
    <TextField
      label="Server password"
      value={serverPassword.value}
      onChange={(text) => (serverPassword.value = text)}
      input={{ form, type: 'password', maxLength: MAX_PASSWORD_LENGTH, autocomplete: 'current-password' }}
    />
  );
}
