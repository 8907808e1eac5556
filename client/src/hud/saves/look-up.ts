import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

/** What the server answers at a path beside the page: undefined until it has, and null if it does not. */
export function useLookUp<Answer>(path: string, body?: string): Answer | null | undefined {
  const answer = useSignal<Answer | null>();
  useEffect(() => {
    const asking = new AbortController();
    const posted = body === undefined ? {} : { method: 'POST', headers: { 'content-type': 'application/json' }, body };
    answer.value = undefined;
    void fetch(new URL(path, location.href), { ...posted, signal: asking.signal })
      .then((response) => (response.ok ? (response.json() as Promise<Answer>) : null))
      .catch(() => null)
      .then((found) => asking.signal.aborted || (answer.value = found));
    return () => asking.abort();
  }, [path, body, answer]);
  return answer.value;
}
