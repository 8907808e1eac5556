import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/**
 * The package's version and a digest of all that client and server must agree on: the shared sources, and the locked
 * libraries that encode and simulate. Nobody has to remember to raise it.
 */
export function buildVersion(root: string): string {
  const shared = join(root, 'shared/src');
  const sources = readdirSync(shared, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && !name.endsWith('.test.ts'))
    .toSorted()
    .map((name) => join(shared, name));
  const digest = createHash('sha256');
  for (const file of [...sources, join(root, 'package-lock.json')]) digest.update(readFileSync(file));
  return `${manifest.version}+${digest.digest('hex').slice(0, 10)}`;
}
