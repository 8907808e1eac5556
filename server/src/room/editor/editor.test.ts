import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { format } from 'oxfmt';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { recordEvents, serveForTest, until } from '#server/http/testing.ts';
import { CommandSchema } from '#server/room/messages.ts';
import { Party } from '#server/room/party.ts';
import { slabCourse } from '#server/sim/course/testing.ts';
import { bakeForTests } from '#server/sim/testing.ts';
import { createEscape } from '#shared/content/escape/escape.ts';
import { vec3 } from '#shared/core/math.ts';
import { CHECKPOINT_LIMITS } from '#shared/world/route.ts';
import { openField } from '#shared/world/testing.ts';
import { CheckpointFile, formatCheckpoints } from './checkpoint-file.ts';
import { findProblem, parseCheckpoints } from './checks.ts';

const SAVED = slabCourse().route.checkpoints;
const NEW = { name: 'Halfway', at: vec3(-2, 10, 0), yaw: 0, radius: 2, sections: ['b', 'c'] };
const SAVE = { type: 'saveCheckpoints' };
const editing = (edit) => ({ type: 'editCheckpoints', edit });
const inserting = (changes = {}) => editing({ kind: 'insert', index: 2, checkpoint: { ...NEW, ...changes } });
const namesOf = (checkpoints) => checkpoints.map(({ name }) => name);

let levels;
beforeAll(async () => {
  const escape = await bakeForTests(slabCourse());
  levels = { escape, defense: await bakeForTests(openField({ halfSize: 20 })) };
});

function dataFile(text = formatCheckpoints(SAVED)) {
  const folder = mkdtempSync(join(tmpdir(), 'duskhold-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'checkpoints.json');
  writeFileSync(path, text);
  return { folder, path, read: () => JSON.parse(readFileSync(path, 'utf8')) };
}

function editor(options = {}) {
  const file = dataFile();
  const checkpointFile = new CheckpointFile('escape', file.path);
  const room = { levels, checkpointFile, dev: true, creatorIdentity: 'Ada', password: '', stage: 'escape', seed: 1 };
  const party = new Party({ ...room, ...options });
  onTestFinished(() => party.free());
  const member = party.join({ id: 'Ada', identity: 'Ada', name: 'Ada', inputs: { next: () => undefined } });
  const ask = (command) => {
    party.world.notices.length = 0;
    party.command(member, CommandSchema.parse(command));
    return party.world.notices.at(-1)?.event;
  };
  return { party, file, ask, names: () => namesOf(party.world.course.checkpoints) };
}

test('edits reach every client at once, and a save reaches the file and later rooms', async () => {
  const file = dataFile();
  const checkpointFile = new CheckpointFile('escape', file.path);
  const server = await serveForTest(levels.defense, { levels, dev: true, checkpointFile });
  const ada = await server.create('Ada', { stage: 'escape' });
  const bo = await server.join(ada, 'Bo');
  const [answers, seen] = [recordEvents(ada), []];
  bo.on('checkpoints', (checkpoints) => seen.push(checkpoints));
  ada.send(inserting());
  ada.send(editing({ kind: 'replace', index: 0, checkpoint: { ...SAVED[0], name: ' Foot\n', sections: ['a', 'a'] } }));
  ada.send(editing({ kind: 'move', index: 4, to: 3 }));
  ada.send(editing({ kind: 'remove', index: 1 }));
  await until(() => answers.length === 4 && bo.checkpoints[1].name === NEW.name);
  expect(namesOf(seen.at(-1))).toEqual(['Foot', 'Halfway', 'Slab d', 'Slab c']);
  expect([bo.site.sections, file.read()]).toEqual([['a'], SAVED]);
  ada.send(SAVE);
  await until(() => answers.length === 5);
  expect(answers.map(({ outcome, problem }) => outcome + problem)).toEqual([...Array(4).fill('applied'), 'saved']);
  expect([file.read(), readdirSync(file.folder)]).toEqual([bo.checkpoints, ['checkpoints.json']]);
  expect((await server.create('Cy', { stage: 'escape' })).checkpoints).toEqual(bo.checkpoints);
});

test.each([inserting(), SAVE, { type: 'playFrom', from: 1 }])('$type needs dev mode, and a route', (command) => {
  const { ask, file, names, party } = editor({ dev: false });
  expect(ask(command)).toEqual({ type: 'refused', reason: 'devOnly' });
  expect([names(), file.read(), party.world.phase]).toEqual([namesOf(SAVED), SAVED, 'lobby']);
  expect(editor({ stage: 'defense' }).ask(command)).toEqual({ type: 'refused', reason: 'abilityOff' });
});

test.each([
  [inserting({ name: ' \u200b' }), 'Checkpoint 3 has a bad name: cannot be blank.'],
  [inserting({ name: 'x'.repeat(33) }), 'Checkpoint 3 has a bad name: at most 32 characters.'],
  [inserting({ radius: 0 }), 'Checkpoint 3 (Halfway) has a bad radius: must be from 1 to 30.'],
  [inserting({ at: vec3(0, 1e300, 0) }), 'Checkpoint 3 (Halfway) has a bad place: must be inside the level.'],
  [inserting({ at: vec3(44, 10, 0) }), 'Checkpoint 3 (Halfway) is outside the level.'],
  [inserting({ sections: ['b', 'z'] }), 'Checkpoint 3 (Halfway) names a section that does not exist: z.'],
  [inserting({ sections: ['../b'] }), 'Checkpoint 3 (Halfway) has a bad list of sections: must be ids.'],
  [editing({ kind: 'insert', index: 5, checkpoint: NEW }), 'There is no checkpoint 6.'],
  [editing({ kind: 'move', index: 0, to: 4 }), 'There is no checkpoint 5.'],
  [editing({ kind: 'remove', index: 4 }), 'There is no checkpoint 5.'],
])('bad edit %# is refused: $1', (command, problem) => {
  const { ask, names } = editor();
  expect([ask(command), names()]).toEqual([{ type: 'edited', outcome: 'refused', problem }, namesOf(SAVED)]);
});

test.each([
  ['in the air', { at: vec3(-2, 11, 0) }, 'has no fixed ground'],
  ['in a wall', { at: vec3(-10, 10, 5) }, 'has no fixed ground'],
  ['against a wall', { at: vec3(-10, 10, 3.8) }, 'has no fixed ground'],
  ['on a section that it does not load', { sections: ['c'] }, 'has no fixed ground'],
  ['in a pit', { at: vec3(0, 0, 0) }, 'is in a pit'],
  ['in the exit', { at: vec3(38, 10, 0), sections: ['d'] }, 'is in the exit'],
])('a checkpoint %s can be tried, and not saved', (_where, changes, fault) => {
  const { ask, file } = editor();
  const problem = expect.stringContaining(`Checkpoint 3 (Halfway) ${fault}`);
  expect(ask(inserting(changes))).toMatchObject({ outcome: 'applied', problem });
  expect([ask(SAVE), file.read()]).toMatchObject([{ outcome: 'refused', problem }, SAVED]);
});

test('the list is never empty or longer than its limit', () => {
  const { ask, names } = editor();
  for (let count = 0; count < 5; count++) ask(editing({ kind: 'remove', index: 0 }));
  expect(names()).toEqual(['Slab d']);
  for (let count = 0; count < 70; count++) ask(editing({ kind: 'insert', index: 0, checkpoint: NEW }));
  expect(names()).toHaveLength(CHECKPOINT_LIMITS.count);
});

test('playing from a checkpoint begins a run, in which a player keeps theirs through edits until they are undone', () => {
  const { party, ask, names } = editor();
  const latest = () => names()[party.world.players[0].ledger.checkpoint];
  expect([ask({ type: 'playFrom', from: 4 }).reason, party.world.phase]).toEqual(['noCheckpoint', 'lobby']);
  ask(inserting());
  ask({ type: 'playFrom', from: 2 });
  expect([party.world.phase, party.world.players[0].hero.x, party.world.site.sections]).toEqual([
    'running',
    -2,
    ['b', 'c'],
  ]);
  ask(editing({ kind: 'move', index: 2, to: 4 }));
  expect(latest()).toBe('Halfway');
  ask(editing({ kind: 'remove', index: 4 }));
  expect(latest()).toBe('Slab d');
  ask(editing({ kind: 'remove', index: 0 }));
  ask(editing({ kind: 'revert' }));
  expect([latest(), names()]).toEqual(['Slab d', namesOf(SAVED)]);
});

test.each(['utf8', 'utf16le'])('a file that was saved as %s with a byte order mark is read', (encoding) => {
  const { path } = dataFile(Buffer.from(`\ufeff${formatCheckpoints(SAVED)}`, encoding));
  expect(new CheckpointFile('escape', path).checkpoints).toEqual(SAVED);
});

test('a save that cannot be made says why, and changes nothing', () => {
  const { ask, file } = editor();
  ask(inserting());
  renameSync(file.folder, `${file.folder}-away`);
  const { problem } = ask(SAVE);
  renameSync(`${file.folder}-away`, file.folder);
  expect([problem, file.read()]).toEqual([expect.stringContaining('cannot be written'), SAVED]);
  expect(editor({ checkpointFile: undefined }).ask(SAVE).problem).toContain('--checkpoints-file');
});

test('no run of edits breaks the world, and whatever is saved can be loaded', () => {
  const { party, ask, file } = editor();
  const index = fc.nat(6);
  const checkpoint = fc.record({
    name: fc.string({ unit: 'binary', maxLength: 8 }),
    at: fc.record({ x: fc.double({ min: -50, max: 50, noNaN: true }), y: fc.constant(10), z: fc.constant(-0) }),
    yaw: fc.double({ noNaN: true, noDefaultInfinity: true }),
    radius: fc.nat(12),
    sections: fc.subarray(['a', 'b', 'c', 'd'], { minLength: 3 }),
  });
  const kind = fc.constantFrom('insert', 'replace', 'move', 'remove', 'revert');
  let saves = 0;
  fc.assert(
    fc.property(fc.record({ kind, index, to: index, checkpoint }), index, (edit, from) => {
      ask(editing(edit));
      party.step();
      ask({ type: 'playFrom', from });
      if (ask(SAVE).outcome !== 'saved') return;
      saves++;
      expect(new CheckpointFile('escape', file.path).checkpoints).toEqual(party.world.course.checkpoints);
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(saves).toBeGreaterThan(20);
});

test.each([
  ['[', 'The file cannot be read (it is not JSON).'],
  ['{}', 'The checkpoints must be a list.'],
  ['[]', 'A route has from 1 to 64 checkpoints.'],
  ['[null]', 'Checkpoint 1 is not a checkpoint.'],
  ['[{"name":"A","at":{"x":"1"}}]', 'Checkpoint 1 (A) has a bad place: must be a number.'],
])('the file %s is refused', (text, message) => {
  expect(() => new CheckpointFile('escape', dataFile(text).path)).toThrow(message);
});

test('the file is written as the formatter would leave it', async () => {
  const lists = [0, 1, 8, 9, 10, 11].map((count) => Array.from({ length: count }, (_, at) => `stretch${at}`));
  const onTheEdge = [97, 98, 99, 100].map((length) => ['a'.repeat(length - 5), 'b']);
  const text = formatCheckpoints(
    [...lists, ...onTheEdge].map((sections) => ({ ...NEW, name: '"sections": [a]', sections })),
  );
  expect((await format('checkpoints.json', text, { printWidth: 120 })).code).toBe(text);
});

test('the mountain’s own checkpoints could be saved as they are', () => {
  const level = createEscape();
  expect(parseCheckpoints(level.route.checkpoints)).toEqual(level.route.checkpoints);
  expect(findProblem(level, level.route.checkpoints)).toBeUndefined();
});
