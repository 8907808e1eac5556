export type Heading = 'Up' | 'Down' | 'Left' | 'Right';

/** The part of a `DOMRect` that is read. */
export interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** A step aside costs this many steps onward. A row is kept to strictly, and a column not so far as to skip a row. */
const ASIDE_COST: Readonly<Record<Heading, number>> = { Up: 2, Down: 2, Left: 100, Right: 100 };
/** Tells apart boxes that are equally in line. */
const OFF_CENTRE_COST = 0.05;
/** The prompt that covers the whole scene is for the mouse; a gamepad goes back to the game by a button of its own. */
const STEERABLE = ':is(button, input, a[href]):not(:disabled, .resume-prompt)';

function spansOf({ left, right, top, bottom }: Box, heading: Heading): { along: number[]; across: number[] } {
  if (heading === 'Right') return { along: [left, right], across: [top, bottom] };
  if (heading === 'Left') return { along: [-right, -left], across: [top, bottom] };
  return { along: heading === 'Down' ? [top, bottom] : [-bottom, -top], across: [left, right] };
}

function middle([from, to]: number[]): number {
  return (from + to) / 2;
}

/** The index of the box that lies next in a direction, or -1. */
export function boxTowards(from: Box, heading: Heading, boxes: readonly Box[]): number {
  const here = spansOf(from, heading);
  const costs = boxes.map((box) => {
    const { along, across } = spansOf(box, heading);
    if (along[0] < middle(here.along)) return Infinity;
    const aside = Math.max(0, across[0] - here.across[1], here.across[0] - across[1]);
    return (
      along[0] -
      here.along[1] +
      aside * ASIDE_COST[heading] +
      Math.abs(middle(across) - middle(here.across)) * OFF_CENTRE_COST
    );
  });
  const least = Math.min(...costs);
  return Number.isFinite(least) ? costs.indexOf(least) : -1;
}

/** The open dialog, or else the page. */
export function topMenu(): HTMLElement {
  return [...document.querySelectorAll<HTMLElement>('dialog[open]')].at(-1) ?? document.body;
}

/** For what holds no control that the focus could be steered to, such as a long table. */
export function scrollMenu(pixels: number): void {
  for (const part of topMenu().querySelectorAll('*')) {
    if (part.scrollHeight > part.clientHeight && getComputedStyle(part).overflowY === 'auto') part.scrollBy(0, pixels);
  }
}

/** Moves the focus to the control that lies next in a direction. On a slider, left and right move the knob. */
export function steerFocus(heading: Heading): void {
  const controls = [...topMenu().querySelectorAll<HTMLElement>(STEERABLE)].filter(
    (control) => control.offsetWidth > 0 && getComputedStyle(control).visibility === 'visible',
  );
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    const near = controls.filter((control) => document.activeElement?.contains(control));
    return (near.find((control) => control.matches('.primary')) ?? near.at(0) ?? controls.at(0))?.focus();
  }
  if (current instanceof HTMLInputElement && current.type === 'range' && (heading === 'Left' || heading === 'Right')) {
    if (heading === 'Left') current.stepDown();
    else current.stepUp();
    for (const type of ['input', 'change']) current.dispatchEvent(new Event(type, { bubbles: true }));
    return;
  }
  const boxes = controls.map((control) => control.getBoundingClientRect());
  controls[boxTowards(current.getBoundingClientRect(), heading, boxes)]?.focus();
}
