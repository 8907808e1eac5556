import { bodyPoint } from '#shared/combat/targeting.ts';
import { clamp, TAU, type Vec3 } from '#shared/core/math.ts';
import { MonsterState, slotOfMonster } from '#shared/net/monster-columns.ts';
import {
  type Brush,
  fillOutlined,
  INK,
  paintArrow,
  type Point,
  stepFrom,
  strokeOutlined,
  traceCircle,
  traceDiamond,
} from './paint.ts';
import type { Projector, Spot } from './projector.ts';
import { pulseOf, type Scene } from './scene.ts';
import { ringAbout, traceLine } from './world-lines.ts';

const FOCUS_RING = { least: 16, most: 46, gapRadians: 0.42, barb: 9, throb: 2 } as const;
const LOOSE_MARK = { share: 1.12, lift: 14, size: 6 } as const;
/** A dot for every so many ticks of flight. The first few are left out, since the hero stands in front of them. */
const DOTS = { everyTicks: 2, skippedTicks: 4, size: 36, least: 2.2, most: 4.2 } as const;

function spotOf(projector: Projector, { x, y, z }: Vec3): Spot | undefined {
  return projector.project(x, y, z);
}

/** A broken ring round the monster in focus, or a pointer over the one that a skill would go for. */
export function paintTargetMark(brush: Brush, projector: Projector, scene: Scene): void {
  const target = scene.fight.target.peek();
  const { monsters } = scene.game.session;
  const slot = slotOfMonster(monsters, target?.id ?? 0);
  if (!target || slot < 0) return;
  const head = spotOf(projector, bodyPoint(monsters, slot, LOOSE_MARK.share));
  if (!target.isFocused) {
    if (head) paintArrow(brush, { x: head.x, y: head.y - LOOSE_MARK.lift }, TAU / 4, LOOSE_MARK.size, INK.gold);
    return;
  }
  const heart = spotOf(projector, bodyPoint(monsters, slot));
  if (!heart) return;
  const radius = clamp(head ? (heart.y - head.y) * 0.7 : Infinity, FOCUS_RING.least, FOCUS_RING.most);
  paintFocusRing(brush, heart, radius, monsters.state[slot] === MonsterState.WindUp, scene);
}

/** As the monster winds up, the ring turns red and its barbs turn outwards: the cue to parry. */
function paintFocusRing(brush: Brush, at: Point, radius: number, isWindingUp: boolean, scene: Scene): void {
  const { gapRadians, barb, throb } = FOCUS_RING;
  const colour = isWindingUp ? INK.danger : INK.text;
  const reach = radius + barb / 2 + throb * Math.sin(pulseOf(scene) * TAU);
  for (let quarter = 0; quarter < 4; quarter++) {
    const angle = ((quarter + 0.5) * TAU) / 4;
    brush.beginPath();
    brush.arc(at.x, at.y, radius, angle + gapRadians, angle + TAU / 4 - gapRadians);
    strokeOutlined(brush, colour, 3);
    paintArrow(brush, stepFrom(at, angle, reach), isWindingUp ? angle : angle + Math.PI, barb, colour);
  }
}

/** The flight of the item in hand, dot by dot, and the ground that it will cover. */
export function paintAimLine(brush: Brush, projector: Projector, { fight }: Scene): void {
  const line = fight.aimLine.peek();
  const end = line?.path.at(-1);
  if (!line || !end) return;
  const colour = line.isBlast ? INK.fire : INK.text;
  paintGroundRing(brush, projector, end, line.radius, colour);
  for (const [tick, at] of line.path.entries()) {
    const isBounce = line.bounces.includes(tick);
    const spot = (isBounce || (tick >= DOTS.skippedTicks && tick % DOTS.everyTicks === 0)) && spotOf(projector, at);
    if (!spot) continue;
    traceCircle(brush, spot, clamp(DOTS.size / spot.depth, DOTS.least, DOTS.most));
    fillOutlined(brush, isBounce ? colour : INK.text);
  }
  const spot = spotOf(projector, end);
  if (!spot) return;
  traceDiamond(brush, spot, 7, 4.5);
  fillOutlined(brush, colour);
}

function paintGroundRing(brush: Brush, projector: Projector, middle: Vec3, radius: number, colour: string): void {
  if (traceLine(brush, projector, ringAbout(middle, radius))) {
    brush.fillStyle = `${colour}38`;
    brush.fill();
  }
  strokeOutlined(brush, colour, 2.25);
}
