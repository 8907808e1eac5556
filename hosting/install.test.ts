import { cpSync, existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { expectHosting } from './hosted.ts';
import { CHECKOUT, run, temporaryFolder } from './programs.ts';

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

/** The checkout as it stands, without what git ignores. */
async function copySources() {
  const folder = temporaryFolder();
  const files = (await run(['git', 'ls-files', '-coz', '--exclude-standard'], { cwd: CHECKOUT })).split('\0');
  for (const file of files.filter((name) => name && existsSync(join(CHECKOUT, name)))) {
    cpSync(join(CHECKOUT, file), join(folder, file));
  }
  return folder;
}

async function expectWorkingCommand(command) {
  const cwd = temporaryFolder();
  expect(await run([command, '--version'], { cwd })).toMatch(new RegExp(`^${manifest.version}\\+[\\da-f]+\\n$`));
  expect(await run([command, '--help'], { cwd })).toMatch(/serve[^]*check/);
  await expectHosting([command], { cwd });
  expect(readdirSync(join(cwd, 'data'))).toContain('admin-token');
}

test('a tarball installs for the whole computer, and its command hosts a game from any folder', async () => {
  const sources = await copySources();
  symlinkSync(join(CHECKOUT, 'node_modules'), join(sources, 'node_modules'));
  await run(['npm', 'pack'], { cwd: sources });
  const prefix = temporaryFolder();
  const tarball = join(sources, `duskhold-${manifest.version}.tgz`);
  await run(['npm', 'install', '--global', '--prefix', prefix, ...QUICKLY, tarball], { cwd: prefix });
  await expectWorkingCommand(join(prefix, 'bin/duskhold'));
});

test('a git URL installs into an empty folder, and its command hosts a game', async () => {
  const cwd = await copySources();
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const step of [['init'], ['add', '.'], ['commit', '-m', 'Sources']])
    await run(['git', ...author, ...step], { cwd });
  const folder = temporaryFolder();
  await run(['npm', 'install', '--prefix', folder, ...QUICKLY, `git+${pathToFileURL(cwd).href}`], { cwd: folder });
  await expectWorkingCommand(join(folder, 'node_modules/.bin/duskhold'));
});
