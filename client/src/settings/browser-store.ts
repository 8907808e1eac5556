type Store = 'localStorage' | 'sessionStorage';

// A browser that blocks storage throws on any use of it. The game then still plays, but forgets on a reload.
export function recall(store: Store, key: string): string | undefined {
  try {
    return window[store].getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keep(store: Store, key: string, value: string): void {
  try {
    window[store].setItem(key, value);
  } catch {
    // See `recall`.
  }
}
