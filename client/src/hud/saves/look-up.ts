import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { loadIdentity } from '#client/app/browser-memory.ts';

/** What the server answers this browser at a path beside the page: undefined until it has, and null if it does not. */
export function useLookUp<Answer>(path: string): Answer | null | undefined {
  const answer = useSignal<Answer | null>();
  useEffect(() => {
    const asking = new AbortController();
    const body = JSON.stringify({ identity: loadIdentity() });
    const posted = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    answer.value = undefined;
    void fetch(new URL(path, location.href), { ...posted, signal: asking.signal })
      .then((response) => (response.ok ? (response.json() as Promise<Answer>) : null))
      .catch(() => null)
      .then((found) => asking.signal.aborted || (answer.value = found));
    return () => asking.abort();
  }, [path, answer]);
  return answer.value;
}
