/** A `ref` that focuses its element when it appears: browsers honour `autofocus` only once for each page. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}
