import { centred, type Feature } from '#shared/content/escape/trail.ts';
import { WAY_WIDTH } from './ways.ts';

const RAFT = { size: 6.5, clearance: 0.8, thickness: 3.5, taper: 0.35 } as const;
const FERRY = { quay: 8, clearance: 1.8, length: 6, thickness: 2.5, above: 5.5, below: 1, lipThickness: 1.2 } as const;

/** A stone that drifts to and fro over a chasm, to be ridden. */
export function raft(gap: number, seconds: number): Feature {
  return (trail): void => {
    const { size, clearance, thickness, taper } = RAFT;
    const stone = trail.shape({ x: centred(size), z: [clearance, clearance + size], y: 0, thickness, spread: taper });
    const mover = trail.drift(stone, trail.direction(0, 0, gap - size - clearance * 2), seconds);
    trail.walk(0, 0, -1.5);
    trail.cross({ by: 'raft', mover, deck: trail.point(0, 0, clearance + size / 2) }, trail.point(0, 0, gap + 2));
    trail.advance(gap);
  };
}

/** A tall veined stone that drifts past two quays, to be hung from. */
export function ferry(gap: number, rise: number, seconds: number): Feature {
  return (trail): void => {
    const { quay, clearance, length, thickness, above, below, lipThickness } = FERRY;
    const face = WAY_WIDTH / 2 + clearance;
    const x = centred(WAY_WIDTH);
    trail.rock({ x, z: [0, quay], y: 0, sheer: true, top: 'stone' });
    // The far quay is only a lip, so that a high one makes no chimney with the stone.
    const far = quay + gap;
    trail.rock({ x, z: [far, far + quay], y: rise, thickness: lipThickness, sheer: true, top: 'stone' });
    trail.ornament('stoneLantern', trail.point(-WAY_WIDTH / 2 + 0.6, rise, far + 0.6));
    const stone = trail.shape({
      kind: 'veinedRock',
      x: [face, face + thickness],
      z: centred(length, quay / 2),
      y: above,
      thickness: above + below,
      sheer: true,
    });
    const mover = trail.drift(stone, trail.direction(0, rise, far), seconds);
    trail.walk(1, 0, quay / 2);
    const [spot, out] = [trail.point(face, 2.6, quay / 2), trail.direction(-1, 0, 0)];
    trail.cross({ by: 'ferry', mover, spot, out }, trail.point(1, rise, far + quay / 2));
    trail.advance(far + quay, rise);
  };
}
