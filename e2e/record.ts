import type { Page } from '@playwright/test';

/** Notes each text that passes through an element, since a poll on a slow machine would miss the brief ones. */
export async function recordTexts(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const seen = await page.evaluateHandle((given) => {
    const texts = new Set<string>();
    const look = (): void => {
      for (const each of document.querySelectorAll(given)) texts.add(each.ariaValueNow ?? each.textContent);
    };
    new MutationObserver(look).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['aria-valuenow'],
    });
    return texts;
  }, selector);
  return () => seen.evaluate((texts) => [...texts]);
}
