import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { TOWER_KINDS, TOWERS } from '#shared/content/towers.ts';
import type { Level } from '#shared/world/level.ts';
import { useGame, useHud } from '#client/hud/context.ts';

import type { MapKind } from '#client/hud/game/game.ts';
import { Layer } from '#client/hud/overlay/layer.ts';
import { MAP_COLOURS } from '#client/hud/towers/tower-marks.ts';
import { KeyHint } from '#client/hud/widgets/key.tsx';

/** Names, by the class that gives their colour. */
type Legend = Readonly<Record<string, string>>;

const TOWER_COLOURS: Partial<Legend> = MAP_COLOURS;
const FORT_LEGEND: Legend = {
  ...Object.fromEntries(MATERIAL_IDS.map((id) => [id, MATERIALS[id].name])),
  fort: 'Fort',
  horde: 'Horde',
};
const ROAD_LEGEND: Legend = {
  ...Object.fromEntries(TOWER_KINDS.map((kind) => [kind, TOWERS[kind].name])),
  horde: 'Horde',
};
const ROUTE_LEGEND: Legend = { reached: 'Reached', next: 'Next', ahead: 'Ahead', horde: 'Monsters' };
const DUNGEON_LEGEND: Legend = {
  untried: 'Untried door',
  stairs: 'Stairs or hoist',
  sealed: 'Shut',
  horde: 'Monsters',
};

function legendOf({ dungeon, road, route, glades }: Level): Legend {
  if (dungeon) return DUNGEON_LEGEND;
  if (road) return ROAD_LEGEND;
  return (route ?? glades) ? ROUTE_LEGEND : FORT_LEGEND;
}

/** A canvas for the overlay to paint. */
function MapCanvas({ kind }: { kind: MapKind }): JSX.Element {
  const { maps } = useGame();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) maps.set(kind, new Layer(canvas.current));
    return () => void maps.delete(kind);
  }, [maps, kind]);
  return <canvas ref={canvas} aria-label="Map, with north up" data-testid={`${kind}-map`} />;
}

export function Minimap(): JSX.Element {
  return (
    <div class="top-right">
      <div class="minimap">
        <MapCanvas kind="mini" />
        <span class="north">N</span>
      </div>
      <Objective />
    </div>
  );
}

function Objective(): JSX.Element | null {
  const { advice } = useGame();
  if (!advice) return null;
  return (
    <div class="objective" data-testid="objective">
      <strong>{advice.goal}</strong>
      {advice.detail && <p class="muted">{advice.detail}</p>}
      {advice.aside && <p class="muted">{advice.aside}</p>}
      {advice.key && <KeyHint action={advice.key.action}>{advice.key.does}</KeyHint>}
    </div>
  );
}

export function LargeMap(): JSX.Element | null {
  const { controls } = useHud();
  const { session, delve } = useGame();
  const { level } = session.site;
  const isOpen = useSignal(false);
  useLayoutEffect(() => controls.onPress('map', () => (isOpen.value = !isOpen.value)), [controls, isOpen]);
  if (!isOpen.value || !controls.locked.value) return null;
  return (
    <section class="large-map" aria-label="Map">
      <MapCanvas kind="large" />
      <span class="north">N</span>
      <p class="key-hints">
        {level.dungeon && <strong data-testid="floor">Floor {delve.floor.value + 1}</strong>}
        {Object.entries(legendOf(level)).map(([id, name]) => (
          <span key={id} class={`legend legend-${id}`} style={{ '--key': TOWER_COLOURS[id] }}>
            {name}
          </span>
        ))}
        <KeyHint action="map">Close</KeyHint>
      </p>
    </section>
  );
}
