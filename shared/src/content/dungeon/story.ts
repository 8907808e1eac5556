import { yawOf } from '#shared/core/math.ts';
import type { Sign } from '#shared/world/sign.ts';
import type { Plot } from './layout.ts';
import { poseThing } from './pose.ts';

const READING_METRES = 5;

/** The alchemist's notes, in the order in which they are found on the way to the boss. */
const NOTES = [
  '“First note. They came up the mountain for a fever cure. I have given them something better.”',
  '“Second note. The hand blackens by the third day, and the veins run red. They feel no pain. They ask who I am.”',
  '“Third note. All of the grafts were cut from one body. It has not forgiven me the cutting.”',
  '“Fourth note. I have let them go. The claw will always want to come home, and it will bring them with it.”',
];
const LAST_NOTE =
  '“Last note. The First Vessel is awake. Stay out of its sight. No blade hurts it from the ground: throw crystals with {crystal}, and climb.”';

/** The rooms from the start to the boss's door. */
function wayToBoss(plots: readonly Plot[]): Plot[] {
  const way: Plot[] = [];
  for (let room = plots[plots.length - 1].parent; room >= 0; room = plots[room].parent) way.push(plots[room]);
  return way.toReversed();
}

/** The first room of each kind tells its own part, and the notes take the other places on the way to the boss. */
export function tellStory(plots: readonly Plot[]): Sign[] {
  const words = new Map<Plot, { id: string; text: string }>();
  const told = new Set<string>();
  for (const plot of plots) {
    const { kind, sign } = plot.template;
    if (sign?.text && !told.has(kind)) words.set(plot, { id: kind, text: sign.text });
    told.add(kind);
  }
  const free = wayToBoss(plots).filter((plot) => plot.template.sign && !words.has(plot));
  const last = free.pop();
  if (last) words.set(last, { id: 'last-note', text: LAST_NOTE });
  const notes = NOTES.slice(0, free.length);
  for (const [index, text] of notes.entries()) {
    words.set(free[Math.floor((index * free.length) / notes.length)], { id: `note-${index + 1}`, text });
  }
  return [...words].flatMap(([{ template, pose }, { id, text }]) => {
    const at = template.sign?.at;
    if (!at) return [];
    return poseThing(pose, { id: `dungeon-${id}`, at, yaw: yawOf(-at.x, -at.z), radius: READING_METRES, text });
  });
}
