import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { TextField } from '#client/hud/widgets/fields.tsx';
import { focusOnMount } from '#client/hud/widgets/focus.ts';
import type { AdminStatus } from '#shared/net/admin.ts';
import type { AdminLink } from './admin-link.ts';
import { AnnounceForm } from './announce-form.tsx';
import { Charts } from './charts.tsx';
import { Bans, Rooms } from './rooms.tsx';

const BYTES_PER_MB = 1e6;
const LINK_NOTES: Readonly<Record<AdminStatus['link'], string>> = {
  alone: '',
  up: '',
  down: 'Redis is away. Games go on, but only one process can be seen from here.',
};

export function AdminPage({ link }: { link: AdminLink }): JSX.Element {
  const status = link.status.value;
  if (!status) return <SignIn link={link} />;
  const outcome = link.outcome.value;
  return (
    <main class="dashboard" data-testid="dashboard">
      <header>
        <div>
          <p class="caption">Administration</p>
          <h1>
            <bdi>{status.name}</bdi>
          </h1>
        </div>
        <Processes status={status} />
        <button type="button" onClick={() => link.signOut()}>
          Sign out
        </button>
      </header>
      <p class="tone-danger" role="alert">
        {link.problem.value ?? LINK_NOTES[status.link]}
      </p>
      <Charts samples={status.samples} />
      <section class="panel announce" aria-label="Announce">
        <AnnounceForm link={link} />
        <p class={outcome?.isGood ? 'tone-good' : 'tone-danger'} role="status" data-testid="outcome">
          {outcome?.text}
        </p>
      </section>
      <Rooms link={link} processes={status.processes} />
      <Bans link={link} bans={status.bans} />
    </main>
  );
}

function Processes({ status }: { status: AdminStatus }): JSX.Element {
  return (
    <ul class="processes muted" aria-label="Processes">
      {status.processes.map(({ name, isDraining, memoryBytes }) => (
        <li key={name} data-draining={isDraining}>
          {name || 'Running'} · {isDraining ? 'shutting down' : `${Math.round(memoryBytes / BYTES_PER_MB)} MB`}
        </li>
      ))}
      <li class="version">{status.version}</li>
    </ul>
  );
}

function SignIn({ link }: { link: AdminLink }): JSX.Element {
  const token = useSignal('');
  const submit = (event: Event): void => {
    event.preventDefault();
    void link.signIn(token.value);
  };
  return (
    <form class="panel sign-in" onSubmit={submit}>
      <h1>Duskhold</h1>
      <TextField
        label="Admin token"
        value={token.value}
        onChange={(text) => (token.value = text)}
        input={{ type: 'password', required: true, autocomplete: 'current-password', ref: focusOnMount }}
      />
      <p class="muted">Unless you set one, it is in the file “admin-token” in the server’s data folder.</p>
      <p class="tone-danger" role="alert">
        {link.problem.value}
      </p>
      <button type="submit" class="primary">
        Sign in
      </button>
    </form>
  );
}
