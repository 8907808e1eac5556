import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createEscape } from '#shared/content/escape/escape.ts';
import { MATERIALS } from '#shared/content/pieces.ts';
import { MAX_SEED } from '#shared/net/commands.ts';
import { BUILT, enter, startGame, startServing } from './game.ts';
import { cleanEnvironment, run, temporaryFolder } from './programs.ts';

function fileOf(name, content) {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, content);
  return file;
}

test('check prints the settings in effect, and none of their secrets', async () => {
  const config = fileOf(
    'a.yaml',
    'name: Keep\nmaxRooms: 3\npassword: secret-one\nredisUrl: redis://:secret-two@localhost\n',
  );
  const env = { ...cleanEnvironment(), DUSKHOLD_ADMIN_TOKEN: 'secret-three' };
  const flags = ['--config', config, '--port', '81', '--database-url', 'postgres://localhost/db?password=secret-four'];
  const printed = await run([...BUILT, 'check', '--json', ...flags], { env });
  expect(JSON.parse(printed)).toMatchObject({ name: 'Keep', maxRooms: 3, port: 81, password: 'hidden' });
  expect(printed).not.toContain('secret');
});

test('a data folder that cannot be used, and a bad setting, each get one line', async () => {
  const complaints = [
    ['--data-dir', join(fileOf('plain', ''), 'data'), 'Cannot write in the data folder '],
    ['--data-dir', join(fileOf('bans.json', '{'), '..'), 'Cannot read the bans in '],
    ['--config', fileOf('a.yaml', '\nfigures:\n  nexus.helth: 1'), 'a.yaml, line 3: no figure is called "nexus.helth"'],
  ];
  for (const [flag, path, words] of complaints) {
    const serving = run([...BUILT, '--host', '127.0.0.1', '--port', '0', flag, path]);
    const { code, stdout, stderr } = await serving.catch((error) => error);
    expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^error: .+\n$/)]);
    expect(stderr).toContain(words);
  }
});

test('a checkpoint that names no section of the level is warned of', async () => {
  const [first] = createEscape().route.checkpoints;
  const file = fileOf('mine.json', JSON.stringify([{ ...first, sections: ['nowhere'] }]));
  const problem = `Checkpoint 1 (${first.name}) names a section that does not exist: nowhere.`;
  const [program, ...words] = BUILT;
  const { stderr } = spawnSync(program, [...words, 'check', '--checkpoints-file', file], { env: cleanEnvironment() });
  expect(String(stderr)).toBe(`warning: ${problem}\n`);
  const game = await startGame(['--checkpoints-file', file]);
  await expect.poll(() => game.output()).toContain(problem);
});

test('each command finds its own part of the build', async () => {
  const { url } = await startGame([]);
  const commands = [
    ['saves', '--data-dir', temporaryFolder()],
    ['map'],
    ['sim', '--minutes', '1', '--bots', '1'],
    ['bench', '--monsters', '10', '--seconds', '1', '--warm-up-seconds', '1'],
    ['bots', '--url', url, '--count', '1', '--seconds', '1'],
  ];
  for (const words of commands) expect(await run([...BUILT, ...words, '--json'])).toMatch(/^\{.+\}\n$/);
  await expect(run([...BUILT, 'forts', '--seed', String(MAX_SEED)])).rejects.toThrow('The last seed would be over');
});

test('a log that cannot be written stops no game, and a terminal that closes saves it', async () => {
  const dataDir = temporaryFolder();
  const withDeadLog = ['sh', '-c', 'exec "$@" 2</dev/null', 'sh'];
  const game = await startServing([...withDeadLog, ...BUILT, '--dev', '--port', '0', '--data-dir', dataDir]);
  const ada = await enter(game.url, 'Ada');
  ada.send({ type: 'start' });
  await expect.poll(() => ada.state.phase).toBe('day');
  expect(await game.stop('SIGHUP')).toBe(0);
  await expect.poll(() => ada.status).toEqual({ kind: 'closed', message: 'The server has shut down.' });
  const { saves } = JSON.parse(await run([...BUILT, 'saves', '--json', '--data-dir', dataDir]));
  expect(saves).toMatchObject([{ names: ['Ada'], moment: 'stop' }]);
});

test('a file’s figures rule the server’s rooms, and reach a client in another process', async () => {
  const config = fileOf(
    'a.yaml',
    'figures:\n  materials.wood.cost: 77\n  startingPurse.iron: 777\n  nexus.health: 7777',
  );
  const ada = await enter((await startGame(['--config', config])).url, 'Ada');
  ada.send({ type: 'start' });
  await expect.poll(() => ada.state.phase).toBe('day');
  expect([MATERIALS.wood.cost, ada.me.iron, ada.state.nexusHealth]).toEqual([77, 777, 7777]);
});
