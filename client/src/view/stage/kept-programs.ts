import type { WebGLProgram, WebGLRenderer } from 'three';
import { WORLD_MATERIAL } from '#client/art/shading/world-material.ts';

const kept = new WeakSet<WebGLProgram>();

/**
 * Three.js frees a program with the last material that uses it, so each level would compile again what it shares with
 * the one before. This counts one more user of the dear ones. They stay few, as long as no seed changes their code.
 */
export function keepWorldPrograms({ info }: WebGLRenderer): void {
  for (const program of info.programs ?? []) {
    if (program.name !== WORLD_MATERIAL || kept.has(program)) continue;
    kept.add(program);
    program.usedTimes++;
  }
}
