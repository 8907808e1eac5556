import { Part, slotCenter, slotPart } from '#shared/build/grid.ts';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { MONSTER_KINDS, MONSTERS } from '#shared/content/monsters.ts';
import { BUILDING, type MaterialId } from '#shared/content/pieces.ts';
import { PROPS } from '#shared/content/props.ts';
import { clamp, TAU } from '#shared/core/math.ts';
import { isAlive } from '#shared/net/monster-columns.ts';
import { SIDES } from '#shared/world/level.ts';
import { isDown } from '#client/hud/game/views.ts';
import { sidesOf } from '#client/hud/game/wording.ts';
import {
  type Brush,
  fillOutlined,
  INK,
  paintArrow,
  paintIcon,
  paintText,
  type Point,
  stepFrom,
  traceCircle,
  traceDiamond,
} from '#client/hud/overlay/paint.ts';
import { pulseOf, type Scene } from '#client/hud/overlay/scene.ts';
import { mapAngle, type MapView } from './map-view.ts';

const MATERIAL_COLOURS: Readonly<Record<MaterialId, string>> = { wood: '#e0a560', stone: '#c4c6d0', iron: '#8fb8e0' };
const HORDE_COLOUR = '#ff4a3c';
const SLAB_COLOUR = '#ffd27a40';
const WALL_WIDTH = 1.5;
const RIM_MARGIN = 7;
/** An area's name stays on the map, and clear of whatever marks its middle. */
const NAME = { halfWidth: 50, leastDrop: 14 } as const;
const SIGHT = { reach: 38, halfAngle: 0.7 } as const;

export function paintProps(brush: Brush, view: MapView, { game }: Scene): void {
  // By night the minimap is for the fight.
  if (view.isRound && game.watch.run.peek().phase === 'night') return;
  const healths = game.watch.propHealths.peek();
  for (const [index, { kind, at }] of game.session.site.level.props.entries()) {
    if (!healths[index]) continue;
    brush.fillStyle = MATERIAL_COLOURS[PROPS[kind].material];
    traceCircle(brush, view.place(at), view.scale * 0.9);
    brush.fill();
  }
}

export function paintFort(brush: Brush, view: MapView, { game }: Scene): void {
  const cell = BUILDING.cellSize * view.scale;
  const walls = new Path2D();
  const slabs = new Path2D();
  for (const slot of game.watch.pieces.keys()) {
    const { x, y } = view.place(slotCenter(slot));
    const part = slotPart(slot);
    const width = part === Part.West ? WALL_WIDTH : cell;
    const height = part === Part.North ? WALL_WIDTH : cell;
    (width === height ? slabs : walls).rect(x - width / 2, y - height / 2, width, height);
  }
  brush.fillStyle = SLAB_COLOUR;
  brush.fill(slabs);
  brush.fillStyle = INK.gold;
  brush.fill(walls);
}

export function paintHorde(brush: Brush, view: MapView, { game }: Scene): void {
  const { monsters } = game.session;
  const sizes = MONSTER_KINDS.map((kind) => 0.9 + MONSTERS[kind].radius * 1.6 * view.scale);
  const side = view.radius * 2;
  brush.fillStyle = HORDE_COLOUR;
  for (let slot = 0; slot < monsters.extent; slot++) {
    if (!isAlive(monsters.state[slot])) continue;
    const x = view.left(monsters.x[slot]);
    const y = view.top(monsters.z[slot]);
    if (x < 0 || y < 0 || x > side || y > side) continue;
    const size = sizes[monsters.kind[slot]];
    brush.fillRect(x - size / 2, y - size / 2, size, size);
  }
}

/** A glow and an inward arrow on each edge that the horde comes from. */
export function paintThreats(brush: Brush, view: MapView, scene: Scene): void {
  const { phase, threatSides } = scene.game.watch.run.peek();
  if (phase !== 'day' && phase !== 'night') return;
  const reach = view.radius * 0.5;
  for (const side of sidesOf(threatSides)) {
    const angle = ((SIDES.indexOf(side) - 1) * TAU) / 4;
    const edge = stepFrom(view.middle, angle, view.radius * 1.12);
    const glow = brush.createRadialGradient(edge.x, edge.y, 0, edge.x, edge.y, reach);
    glow.addColorStop(0, `${HORDE_COLOUR}b0`);
    glow.addColorStop(1, `${HORDE_COLOUR}00`);
    brush.fillStyle = glow;
    brush.fillRect(edge.x - reach, edge.y - reach, reach * 2, reach * 2);
    const tip = stepFrom(view.middle, angle, view.radius - 14 - pulseOf(scene) * 4);
    paintArrow(brush, tip, angle + Math.PI, view.isRound ? 6 : 9, INK.danger);
  }
}

export function paintAreaNames(brush: Brush, view: MapView, { game }: Scene): void {
  for (const { name, center, radius } of game.session.site.level.areas) {
    const { x, y } = view.place(center);
    const at = {
      x: clamp(x, NAME.halfWidth, view.radius * 2 - NAME.halfWidth),
      y: y + Math.max(NAME.leastDrop, radius * 0.7 * view.scale),
    };
    paintText(brush, at, name, { size: 11, colour: INK.text, isTitle: true });
  }
}

/** The Nexus, pings and players: all that stays on the minimap however far away it is. */
export function paintParty(brush: Brush, view: MapView, scene: Scene): void {
  const { game, hero, teammates, nowMs } = scene;
  const { level } = game.session.site;
  if (level.nexus) {
    const nexus = view.pin(level.nexus, RIM_MARGIN);
    if (game.messages.nexusAlarm.list.peek().length > 0) paintRipple(brush, nexus, scene, INK.danger);
    traceDiamond(brush, nexus, 3.5, 5.5);
    fillOutlined(brush, INK.nexus);
  }

  game.pings.forEach(nowMs, (at, _age, seat) => {
    const spot = view.pin(at, RIM_MARGIN);
    paintRipple(brush, spot, scene, SEAT_COLOURS[seat]);
    traceDiamond(brush, spot, 3, 3);
    fillOutlined(brush, SEAT_COLOURS[seat]);
  });

  for (const { player, pose } of teammates) {
    const spot = view.pin(pose, RIM_MARGIN);
    const colour = SEAT_COLOURS[player.seat];
    // The pale ring sets a teammate in red apart from the horde.
    traceCircle(brush, spot, isDown(player) ? 5.5 : 3.6);
    fillOutlined(brush, INK.text);
    if (isDown(player)) paintIcon(brush, spot, 'heal', 7.5, HORDE_COLOUR);
    else {
      traceCircle(brush, spot, 2.7);
      brush.fillStyle = colour;
      brush.fill();
    }
    if (!view.isRound) paintText(brush, { x: spot.x, y: spot.y - 12 }, player.name, { size: 11, colour });
  }

  const at = view.place(hero);
  const facing = mapAngle(scene.cameraYaw);
  const sight = brush.createRadialGradient(at.x, at.y, 0, at.x, at.y, SIGHT.reach);
  sight.addColorStop(0, '#ffffff58');
  sight.addColorStop(1, '#ffffff00');
  brush.beginPath();
  brush.moveTo(at.x, at.y);
  brush.arc(at.x, at.y, SIGHT.reach, facing - SIGHT.halfAngle, facing + SIGHT.halfAngle);
  brush.fillStyle = sight;
  brush.fill();
  paintArrow(brush, at, facing, 5.5, '#ffffff');
}

function paintRipple(brush: Brush, at: Point, scene: Scene, colour: string): void {
  const pulse = pulseOf(scene);
  brush.save();
  brush.globalAlpha = 1 - pulse;
  brush.strokeStyle = colour;
  brush.lineWidth = 2;
  traceCircle(brush, at, 4 + pulse * 11);
  brush.stroke();
  brush.restore();
}
