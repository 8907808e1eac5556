import { createNanoEvents } from 'nanoevents';
import { expect, it } from 'vitest';
import { vec3 } from '#shared/core/math.ts';
import { afterEdit } from '#shared/net/checkpoint-edit.ts';
import { CheckpointList } from './checkpoint-list.ts';

const named = (name) => ({ name, at: vec3(), yaw: 0, radius: 5, sections: [] });

/** A session whose server answers only when told to. */
function connect(...names) {
  const signals = createNanoEvents();
  const sent = [];
  const session = {
    checkpoints: names.map(named),
    status: { kind: 'connected' },
    send: (command) => sent.push(command),
    on: (name, listener) => signals.on(name, listener),
  };
  const list = new CheckpointList(session);
  const answer = (outcome, problem = '') => {
    const { edit } = sent.shift();
    if (outcome === 'applied') {
      session.checkpoints = afterEdit(session.checkpoints, edit);
      signals.emit('checkpoints');
    }
    signals.emit('event', { type: 'edited', outcome, problem });
  };
  return { list, session, signals, sent, answer, shown: () => list.checkpoints.value.map(({ name }) => name) };
}

it('shows each edit at once, and builds the next on it before the server has answered', () => {
  const { list, session, answer, shown } = connect('a', 'b');
  list.insert(2, named('new'));
  list.change({ name: 'c' });
  answer('applied');
  list.change({ radius: 9 });
  list.moveBy(-1);
  expect([shown(), list.index.value]).toEqual([['a', 'c', 'b'], 1]);
  for (let left = 3; left > 0; left--) answer('applied');
  expect(session.checkpoints[1]).toMatchObject({ name: 'c', radius: 9 });
  expect(list.checkpoints.value).toBe(session.checkpoints);
});

it('takes back what the server refuses, and says why', () => {
  const { list, answer, shown } = connect('a');
  list.insert(1, named('b'));
  answer('refused', 'Checkpoint 2 (b) is outside the level.');
  expect([shown(), list.selected.value.name]).toEqual([['a'], 'a']);
  expect(list.status.value).toEqual({ text: 'Refused. Checkpoint 2 (b) is outside the level.', tone: 'danger' });
});

it('keeps one checkpoint, and moves none off the ends', () => {
  const { list, sent, shown } = connect('a', 'b');
  list.moveBy(-1);
  list.select(1);
  list.moveBy(1);
  list.remove();
  list.remove();
  expect([shown(), sent.length]).toEqual([['a'], 1]);
});

it('drops what was unanswered when the link went, and sends nothing until it is back', () => {
  const { list, session, signals, sent, shown } = connect('a');
  list.change({ name: 'lost' });
  session.status = { kind: 'reconnecting' };
  signals.emit('status');
  list.change({ name: 'unsent' });
  expect([shown(), sent.length, list.status.value.tone]).toEqual([['a'], 1, 'danger']);
});
