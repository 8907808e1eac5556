// Kept out of the bundle, since its job is to notice when the bundle fails to arrive or to start. The message that it
// reveals is in index.html, and is gone once the HUD has mounted.
addEventListener(
  'error',
  ({ target }) => {
    const isIcon = target instanceof HTMLLinkElement && target.rel === 'icon';
    if (!isIcon) document.documentElement.classList.add('boot-failed');
  },
  { capture: true },
);
