import { HERO, SEAT_COLOURS } from '#shared/content/hero.ts';
import { clamp, distance, raised, TAU } from '#shared/core/math.ts';
import { isDown } from '#client/hud/game/views.ts';
import type { IconName } from '#client/hud/icons.ts';
import {
  type Brush,
  fillOutlined,
  INK,
  paintArrow,
  paintIcon,
  paintText,
  stepFrom,
  traceCircle,
  traceDiamond,
} from './paint.ts';
import type { PinnedSpot, Projector } from './projector.ts';
import { pulseOf, type Scene } from './scene.ts';

const BADGE_RADIUS = 13;
/** Opacity, to follow a hex colour. */
const FAINT = '66';
const TAG_HEIGHT_METRES = HERO.height + 0.4;
const FALLEN_HEIGHT_METRES = 1.2;
const PING_FADE_SHARE = 0.15;
/** The next checkpoint's marker floats this high over it, and fades as the place itself comes into reach. */
const GOAL = { heightMetres: 3.5, goneMetres: 9, fadeMetres: 8, opacity: 0.9 } as const;

interface Badge {
  /** A plain diamond if there is none. */
  readonly icon?: IconName;
  readonly colour: string;
  readonly caption: string;
  /** From 0 to 1, drawn round the rim. */
  readonly progress?: { readonly share: number; readonly colour: string };
  /** For one that is always there, and so does not ripple. */
  readonly isQuiet?: boolean;
}

/** A round marker that calls for attention, with an arrow when its place is out of view. */
export function paintBadge(brush: Brush, spot: PinnedSpot, scene: Scene, badge: Badge): void {
  const { icon, colour, caption, progress } = badge;
  const pulse = badge.isQuiet ? 1 : pulseOf(scene);
  brush.save();
  brush.globalAlpha *= 1 - pulse;
  brush.strokeStyle = colour;
  brush.lineWidth = 2;
  traceCircle(brush, spot, BADGE_RADIUS * (1 + pulse * 0.8));
  brush.stroke();
  brush.restore();

  traceCircle(brush, spot, BADGE_RADIUS);
  brush.fillStyle = INK.shade;
  brush.fill();
  brush.strokeStyle = progress?.share ? `${colour}${FAINT}` : colour;
  brush.lineWidth = 2;
  brush.stroke();
  if (progress?.share) {
    brush.beginPath();
    brush.arc(spot.x, spot.y, BADGE_RADIUS, -TAU / 4, (progress.share - 0.25) * TAU);
    brush.strokeStyle = progress.colour;
    brush.lineWidth = 4;
    brush.stroke();
  }
  if (icon) paintIcon(brush, spot, icon, BADGE_RADIUS * 1.25, colour);
  else {
    traceDiamond(brush, spot, 5, 8);
    fillOutlined(brush, colour);
  }

  const { bearing } = spot;
  if (bearing !== undefined) paintArrow(brush, stepFrom(spot, bearing, BADGE_RADIUS + 10), bearing, 6, colour);
  const side = bearing !== undefined && bearing < 0 ? 1 : -1;
  paintText(brush, { x: spot.x, y: spot.y + side * (BADGE_RADIUS + 11) }, caption, { size: 12, colour: INK.text });
}

export function paintTeammates(brush: Brush, projector: Projector, scene: Scene): void {
  for (const { player, pose } of scene.teammates) {
    if (isDown(player) && player.connected) {
      paintBadge(brush, projector.pin(pose.x, pose.y + FALLEN_HEIGHT_METRES, pose.z), scene, {
        icon: 'heal',
        colour: INK.danger,
        caption: `${player.name} · ${Math.round(distance(pose, scene.hero))} m`,
        progress: { share: player.revivePercent / 100, colour: INK.good },
      });
      continue;
    }
    const spot = projector.project(pose.x, pose.y + TAG_HEIGHT_METRES, pose.z);
    if (!spot) continue;
    const name = player.connected ? player.name : `${player.name} (away)`;
    const size = Math.round(clamp(16 - spot.depth / 8, 12, 15));
    paintText(brush, spot, name, { size, colour: SEAT_COLOURS[player.seat] });
  }
}

export function paintGoal(brush: Brush, projector: Projector, scene: Scene): void {
  const { goal } = scene.game;
  if (!goal) return;
  const { x, y, z } = raised(goal.at, GOAL.heightMetres);
  const metres = distance(goal.at, scene.hero);
  const badge = { colour: INK.gold, caption: `${Math.round(metres)} m`, isQuiet: true };
  brush.globalAlpha =
    goal.isExit || goal.icon ? 1 : clamp((metres - GOAL.goneMetres) / GOAL.fadeMetres, 0, GOAL.opacity);
  paintBadge(brush, projector.pin(x, y, z), scene, { ...badge, icon: goal.icon ?? (goal.isExit ? 'gate' : 'flag') });
  brush.globalAlpha = 1;
}

export function paintPings(brush: Brush, projector: Projector, scene: Scene): void {
  scene.game.pings.forEach(scene.nowMs, (at, age, seat) => {
    brush.globalAlpha = Math.min(1, (1 - age) / PING_FADE_SHARE);
    const caption = `${Math.round(distance(at, scene.hero))} m`;
    paintBadge(brush, projector.pin(at.x, at.y, at.z), scene, { colour: SEAT_COLOURS[seat], caption });
  });
  brush.globalAlpha = 1;
}
