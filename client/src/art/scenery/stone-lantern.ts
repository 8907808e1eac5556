import type { SceneryBuilder } from './scenery-builder.ts';

const GRANITE = 0x8d8a8c;
const MOSS = 0x6f7a62;
const FLAME = { paint: 0xffb830, glow: 2.2, y: 1.4, half: 0.18 } as const;

export function drawStoneLantern(builder: SceneryBuilder): void {
  const options = { sides: 6, paint: GRANITE };
  const foot = [
    { y: -0.3, radius: 0.52 },
    { y: 0.14, radius: 0.48 },
    { y: 0.16, radius: 0.3 },
  ];
  const shaft = [
    { y: 0.3, radius: 0.18 },
    { y: 0.95, radius: 0.16 },
  ];
  const tray = [
    { y: 1.1, radius: 0.42 },
    { y: 1.2, radius: 0.42 },
  ];
  builder.loft([...foot, ...shaft, ...tray], options);

  const { paint, glow, y, half } = FLAME;
  builder.inSet('lanterns', glow, () => builder.box({ at: [0, y, 0], size: [half * 2, 0.4, half * 2], paint }));
  builder.aroundRectangle(0.2, 0.2, (x, z) => builder.box({ at: [x, y, z], size: [0.1, 0.42, 0.1], paint: GRANITE }));
  builder.lamp({ at: [0, y, 0], set: 'lanterns', reach: 6, brightness: 0.75, halo: 1.1 });

  const cap = [
    { y: 1.6, radius: 0.6 },
    { y: 1.67, radius: 0.64, paint: MOSS },
    { y: 1.78, radius: 0.3 },
  ];
  const jewel = [
    { y: 1.95, radius: 0.08, paint: GRANITE },
    { y: 2.05, radius: 0.13 },
    { y: 2.22, radius: 0 },
  ];
  builder.loft([...cap, ...jewel], options);
}
