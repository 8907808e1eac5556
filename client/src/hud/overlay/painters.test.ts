import { PerspectiveCamera } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { vec3 } from '#shared/core/math.ts';
import { Marks } from '#client/hud/game/marks.ts';
import { paintParty } from '#client/hud/map/map-marks.ts';
import { MapView } from '#client/hud/map/map-view.ts';
import { paintDamageNumbers } from './damage-numbers.ts';
import { paintNexusBar } from './health-bars.ts';
import { paintPings } from './markers.ts';
import { INK } from './paint.ts';
import { Projector } from './projector.ts';

vi.mock('#client/hud/icons.ts', () => ({ ICON_SIZE: 512, iconPath: () => '' }));
vi.stubGlobal('Path2D', Object);

/** From the origin, looking north. */
const projector = new Projector();
projector.aim(new PerspectiveCamera(54, 16 / 9), 1280, 720);

/** Returns each call made on the brush, with the styles that were then set. */
function painted(paint, view, { nexus, health = 200, alarms = [], ...marks }) {
  const game = {
    session: { site: { level: { nexus } } },
    watch: { run: { peek: () => ({ nexusHealth: health }) } },
    messages: { nexusAlarm: { list: { peek: () => alarms } } },
    ...marks,
  };
  const calls = [];
  const brush = new Proxy(
    { globalAlpha: 1 },
    {
      get: (styles, name) =>
        styles[name] ?? ((...parts) => (calls.push({ name, parts, ...styles }), { addColorStop: () => undefined })),
    },
  );
  paint(brush, view, { game, nowMs: 0, hero: vec3(), cameraYaw: 0, teammates: [], reducedMotion: false });
  return (name) => calls.filter((call) => call.name === name);
}

describe('a ping', () => {
  function pingAt(place) {
    const pings = new Marks(8, 7000);
    pings.set(2, place);
    return { pings };
  }
  const rings = (calls) => calls('arc').filter(({ strokeStyle }) => strokeStyle === SEAT_COLOURS[2]);

  it("is ringed in its seat's colour where it lies in the world, with its distance", () => {
    const calls = painted(paintPings, projector, pingAt(vec3(0, 0, -30)));
    expect(rings(calls)[0].parts.slice(0, 2)).toEqual([640, 360]);
    expect(calls('fillText')[0].parts[0]).toBe('30 m');
  });

  it('is on the minimap, and waits at the rim when it is beyond it', () => {
    const minimap = new MapView(vec3(), 35, 70, true);
    const placeOf = (at) => rings(painted(paintParty, minimap, pingAt(at)))[0].parts.slice(0, 2);
    expect([placeOf(vec3(10, 0, -5)), placeOf(vec3(500, 0, 0))]).toEqual([
      [90, 60],
      [133, 70],
    ]);
  });
});

describe("the Nexus's bar", () => {
  it.each([3, 8, 15, 30, 150])('floats over it from %i m, as full as its health', (metres) => {
    const calls = painted(paintNexusBar, projector, { nexus: vec3(0, -2, -metres), health: 50 });
    const [x, y] = calls('transform')[0].parts.slice(-2);
    const [trough, health] = calls('fillRect');
    expect([x, y > 0 && y < 360, health.fillStyle]).toEqual([640, true, INK.nexus]);
    expect(health.parts[2] / trough.parts[2]).toBeCloseTo(0.25, 1);
  });

  it('becomes a ring of health on its side of the screen when it is out of view, and a red one under attack', () => {
    const ring = (alarms) => painted(paintNexusBar, projector, { nexus: vec3(40, -2, 0), health: 50, alarms });
    const [x, , , from, to] = ring([])('arc').at(-1).parts;
    expect([x > 1000, (to - from) / (2 * Math.PI)]).toEqual([true, 0.25]);
    const colourOf = (calls) => calls('stroke').find(({ lineWidth }) => lineWidth === 4).strokeStyle;
    expect([colourOf(ring([])), colourOf(ring([true]))]).toEqual([INK.nexus, INK.danger]);
  });
});

it('stacks the numbers of hits in one place, with the newest lowest, and leaves out what does not fit', () => {
  const damageNumbers = new Marks(24, 850);
  for (let hit = 1; hit <= 24; hit++) damageNumbers.set(hit, { at: vec3(0, 0, -10), damage: hit, target: 'monster' });
  const numbers = painted(paintDamageNumbers, projector, { damageNumbers })('fillText').map(({ parts }) => parts);
  expect(numbers.map(([text]) => text)).toEqual(['24', '23', '22']);
  for (const lower of [0, 1]) expect(numbers[lower][2] - numbers[lower + 1][2]).toBeGreaterThan(24);
});
