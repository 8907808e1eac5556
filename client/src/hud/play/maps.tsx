import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import { useGame, useHud } from '#client/hud/context.ts';

import type { MapKind } from '#client/hud/game/game.ts';
import { Layer } from '#client/hud/overlay/layer.ts';
import { KeyHint } from '#client/hud/widgets/key.tsx';

/** Names, by the class that gives their colour. */
type Legend = Readonly<Record<string, string>>;

const FORT_LEGEND: Legend = {
  ...Object.fromEntries(MATERIAL_IDS.map((id) => [id, MATERIALS[id].name])),
  fort: 'Fort',
  horde: 'Horde',
};
const ROUTE_LEGEND: Legend = { reached: 'Reached', next: 'Next', ahead: 'Ahead', horde: 'Monsters' };
const DUNGEON_LEGEND: Legend = {
  untried: 'Untried door',
  stairs: 'Stairs or hoist',
  sealed: 'Shut',
  horde: 'Monsters',
};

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
  const { route, glades, dungeon } = session.site.level;
  const isOpen = useSignal(false);
  useLayoutEffect(() => controls.onPress('map', () => (isOpen.value = !isOpen.value)), [controls, isOpen]);
  if (!isOpen.value || !controls.locked.value) return null;
  return (
    <section class="large-map" aria-label="Map">
      <MapCanvas kind="large" />
      <span class="north">N</span>
      <p class="key-hints">
        {dungeon && <strong data-testid="floor">Floor {delve.floor.value + 1}</strong>}
        {Object.entries(dungeon ? DUNGEON_LEGEND : (route ?? glades) ? ROUTE_LEGEND : FORT_LEGEND).map(([id, name]) => (
          <span key={id} class={`legend legend-${id}`}>
            {name}
          </span>
        ))}
        <KeyHint action="map">Close</KeyHint>
      </p>
    </section>
  );
}
