import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Caddy signs for itself, asks nobody for anything, trusts itself nowhere and listens on loopback only. */
const CLOSED_OFF = `{
	admin off
	local_certs
	skip_install_trust
	auto_https disable_redirects
	default_bind 127.0.0.1
}
`;

/**
 * Has Caddy make its certificate authority before the tests' processes start, since Node reads the certificates that
 * it trusts only then. `CADDY_HOME` gets the authority, and a configuration that wraps the project's own Caddyfile.
 */
export default function setup(): () => void {
  const home = mkdtempSync(join(tmpdir(), 'duskhold-caddy-'));
  writeFileSync(join(home, 'Caddyfile'), `${CLOSED_OFF}\nimport "${join(import.meta.dirname, '../Caddyfile')}"\n`);
  const env = { PATH: process.env.PATH, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, DUSKHOLD_DOMAIN: 'localhost' };
  execFileSync('caddy', ['validate'], { cwd: home, env, stdio: 'pipe' });
  process.env.CADDY_HOME = home;
  process.env.NODE_EXTRA_CA_CERTS = join(home, 'caddy/pki/authorities/local/root.crt');
  return () => rmSync(home, { recursive: true });
}
