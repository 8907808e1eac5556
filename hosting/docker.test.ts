import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolveSettings } from '#server/cli/settings.ts';
import { expectHosting } from './hosted.ts';
import { CHECKOUT, cleanEnvironment, run, temporaryFolder } from './programs.ts';

const read = (file) => readFileSync(join(CHECKOUT, file), 'utf8');

/** Follows the Dockerfile with a folder for each stage's file system, on this machine's Node, as whoever runs it. */
async function buildNatively() {
  const stages = new Map();
  const context = read('.dockerignore').split('\n');
  let stage;
  for (const [, instruction, rest] of read('Dockerfile').matchAll(/^([A-Z]+) (.*)$/gm)) {
    const words = rest.split(' ');
    if (instruction === 'FROM') {
      stage = {
        root: temporaryFolder(),
        folder: '/',
        env: { ...cleanEnvironment(), npm_config_prefer_offline: 'true', npm_config_audit: 'false' },
      };
      stages.set(words[2], stage);
    } else if (instruction === 'WORKDIR') {
      stage.folder = posix.resolve(stage.folder, rest);
      mkdirSync(join(stage.root, stage.folder), { recursive: true });
    } else if (instruction === 'COPY') {
      const from = words[0].startsWith('--from=') ? stages.get(words.shift().split('=')[1]).root : CHECKOUT;
      const target = words.pop();
      for (const source of words) {
        if (from === CHECKOUT) expect(context).toContain(`!${source}`);
        const to = join(stage.root, stage.folder, target, target.endsWith('/') ? source : '');
        if (from === CHECKOUT) cpSync(join(from, source), to, { recursive: true });
        // Each is wanted once, and to copy the packages would take longer than to install them.
        else renameSync(join(from, source), to);
      }
    } else if (instruction === 'RUN') {
      await run(['sh', '-c', rest], { cwd: join(stage.root, stage.folder), env: stage.env });
    } else if (instruction === 'ENV') {
      Object.assign(stage.env, Object.fromEntries(words.map((word) => word.split('='))));
    } else {
      expect(['USER', 'VOLUME', 'EXPOSE', 'HEALTHCHECK', 'ENTRYPOINT']).toContain(instruction);
      stage[instruction] = rest;
    }
  }
  return stage;
}

test('the image’s build steps give a server that hosts, writes only to its volume and passes its health check', async () => {
  const image = await buildNatively();
  const { root, env } = image;
  const commandOf = (text) =>
    JSON.parse(text.slice(text.indexOf('['))).map((part) => (part.startsWith('/') ? join(root, part) : part));
  const filesOutsideVolume = () =>
    readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => !`/${file}`.startsWith(image.VOLUME));
  const before = filesOutsideVolume();
  expect(image.USER).toBe('node');
  expect(before).not.toContain('opt/duskhold/node_modules/three');

  const game = await expectHosting(commandOf(image.ENTRYPOINT), { cwd: join(root, image.folder), env });
  const checkHealth = () => run(commandOf(image.HEALTHCHECK), { env: { ...env, DUSKHOLD_PORT: String(game.port) } });
  await checkHealth();
  expect(await game.stop()).toBe(0);
  await expect(checkHealth()).rejects.toMatchObject({ code: 1 });
  expect(readdirSync(join(root, image.VOLUME))).toContain('admin-token');
  expect(filesOutsideVolume()).toEqual(before);
});

/** The services of a profile, as Compose reads them. */
async function servicesOf(profile, variables = '') {
  const file = join(temporaryFolder(), 'secrets.env');
  writeFileSync(file, variables);
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  const printed = await run(['docker-compose', '--env-file', file, '--profile', profile, 'config'], {
    cwd: CHECKOUT,
    env,
  });
  const services = Object.entries(parse(printed).services);
  return Object.fromEntries(services.filter(([, { profiles }]) => profiles?.includes(profile) ?? true));
}

test('by default, Compose gives one server with a volume, and needs no setting', async () => {
  const { game, ...others } = await servicesOf(/^COMPOSE_PROFILES=(.+)$/m.exec(read('.env'))[1]);
  expect([others, game.ports.length]).toEqual([{}, 1]);
  expect(JSON.stringify(game.volumes)).toContain(/^VOLUME (.+)$/m.exec(read('Dockerfile'))[1]);
  expect(resolveSettings({}, game.environment)).toMatchObject({ port: 2567, dev: false, trustProxy: [] });
});

test('the cluster profile publishes only the proxy, and sets its processes up as the Caddyfile expects', async () => {
  const secrets = 'DUSKHOLD_ADMIN_TOKEN=one-secret\nREDIS_PASSWORD=two\nPOSTGRES_PASSWORD=three\n';
  const services = await servicesOf('cluster', secrets);
  expect(Object.keys(services).toSorted()).toEqual(['game1', 'game2', 'postgres', 'proxy', 'redis']);
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['proxy']);
  for (const name of ['game1', 'game2']) {
    const settings = resolveSettings({}, services[name].environment);
    expect(settings).toMatchObject({
      redisUrl: 'redis://:two@redis:6379',
      databaseUrl: expect.stringContaining(':three@'),
    });
    expect(read('Caddyfile')).toContain(`/${settings.processName}/* {$${name.toUpperCase()}:${name}:${settings.port}}`);
  }
});

test('the cluster has no default secret, and does not start without its own', async () => {
  const { game1, redis, postgres } = await servicesOf('cluster');
  expect(() => resolveSettings({}, game1.environment)).toThrow(/--admin-token/);
  expect([redis.environment.REDISCLI_AUTH, postgres.environment.POSTGRES_PASSWORD]).toEqual(['', '']);
  // Only the shell's check is run: `true` stands where the server would.
  const check = redis.command.at(-1).replaceAll('$$', '$').replace('exec redis-server', 'true');
  await expect(run(['sh', '-c', check], { env: redis.environment })).rejects.toThrow(/Set REDIS_PASSWORD/);
});
