import { openCheckpoints } from '#server/cli/installed-files.ts';
import type { Settings } from '#server/cli/settings.ts';
import { loadPhysics } from '#shared/world/physics.ts';

export async function checkCheckpoints(settings: Settings): Promise<void> {
  const file = openCheckpoints(settings);
  await loadPhysics();
  const problem = file?.findProblem();
  if (problem) console.error(`warning: ${problem}`);
}
