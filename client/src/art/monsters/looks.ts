import type { MonsterKind } from '#shared/content/monsters.ts';
import { BRUTE } from './brute.ts';
import { GRUNT } from './grunt.ts';
import type { MonsterLook } from './monster-look.ts';

export const MONSTER_LOOKS: Readonly<Record<MonsterKind, MonsterLook>> = { grunt: GRUNT, brute: BRUTE };
