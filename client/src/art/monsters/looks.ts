import type { MonsterKind } from '#shared/content/monsters.ts';
import { ARCHER } from './archer.ts';
import { BAT } from './bat.ts';
import { BRUTE } from './brute.ts';
import { GRUNT } from './grunt.ts';
import type { MonsterLook } from './monster-look.ts';
import { RUNNER } from './runner.ts';

export const MONSTER_LOOKS: Readonly<Record<MonsterKind, MonsterLook>> = {
  grunt: GRUNT,
  brute: BRUTE,
  runner: RUNNER,
  archer: ARCHER,
  bat: BAT,
};
