import { EventEmitter } from 'node:events';
import { Decoder, Encoder } from '@colyseus/schema';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { packPlan, planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { GameState, PieceState, PlayerState } from '#shared/net/state.ts';
import { SOUNDS } from '#client/audio/recipes/catalogue.ts';
import { BOSS_SOUNDS } from '#client/audio/recipes/boss.ts';
import { Game } from './game.ts';

vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({ matches: false })));

/** The HUD's side of a real schema stream, with the server's state in hand. */
function connect({ route, checkpoints = [] } = {}) {
  const server = new GameState();
  Object.assign(server, { phase: 'day', nexusHealth: 200, threatSides: 0b0011 });
  server.props.push(100, 60);
  const seat = (id: string, fields: object) => {
    server.players.set(
      id,
      Object.assign(new PlayerState(), { name: id, health: 200, seat: server.players.size }, fields),
    );
    return server.players.get(id)!;
  };
  const me = seat('Kaede', { role: 'leader', wood: 200 });
  const encoder = new Encoder(server);
  const decoder = new Decoder(new GameState());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();

  const { state } = decoder;
  const signals = new EventEmitter();
  const shownMe = state.players.get('Kaede')!;
  const game = new Game({
    room: { send: () => undefined, serializer: { decoder } },
    state,
    me: shownMe,
    status: { kind: 'connected' },
    stage: 'defense',
    checkpoints,
    site: { level: { signs: [], route, areas: [{ name: 'Market', center: vec3(), radius: 10 }] } },
    purse: () => ({ wood: shownMe.wood, stone: shownMe.stone, iron: shownMe.iron }),
    on: (name, listener) => (signals.on(name, listener), () => signals.off(name, listener)),
  });
  const patch = (change: () => unknown) => {
    change();
    decoder.decode(encoder.encode());
    encoder.discardChanges();
  };
  return { server, me, seat, game, patch, emit: (event) => signals.emit('event', event) };
}

const shown = (notices) => notices.list.value.map(({ content }) => content.text ?? content);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('follows the schema through its listeners, until disposed', () => {
  const { server, me, game, patch } = connect();
  const { watch } = game;
  patch(() => {
    Object.assign(server, { secondsLeft: 84 });
    Object.assign(me, { health: 120, wood: 190 });
    server.settings.difficulty = 'hard';
    server.props[1] = 0;
  });
  expect(watch.run.value.secondsLeft).toBe(84);
  expect(watch.room.value.difficulty).toBe('hard');
  expect([watch.me.value.health, watch.purse.value.wood]).toEqual([120, 190]);
  expect(watch.propHealths.value).toEqual([100, 0]);
  game.dispose();
  patch(() => [(server.secondsLeft = 83), (me.health = 1)]);
  expect([watch.run.value.secondsLeft, watch.me.value.health]).toEqual([84, 120]);
});

describe('messages', () => {
  it('tells who comes and goes, but not who was already there', () => {
    const { server, seat, game, patch } = connect();
    patch(() => seat('Ryo', {}));
    patch(() => (server.players.get('Ryo')!.connected = false));
    patch(() => server.players.delete('Ryo'));
    expect(shown(game.messages.toasts)).toEqual(['Ryo joined', 'Ryo lost the connection', 'Ryo left']);
    vi.runAllTimers();
    expect(shown(game.messages.toasts)).toEqual([]);
  });

  it('names the kinds and sides of a wave, income, and why something was refused', () => {
    const { game, emit } = connect();
    emit({ type: 'waveWarning', wave: 2, sides: ['north', 'west'], kinds: ['grunt', 'brute'] });
    emit({ type: 'income', source: 'dawn', from: -1, gain: { wood: 100, stone: 0, iron: 30 } });
    emit({ type: 'refused', reason: 'tooFar' });
    expect(shown(game.messages.waveNews)).toMatchObject([{ detail: 'Grunts and brutes from the north and west' }]);
    expect(shown(game.messages.toasts)).toEqual(['+100 wood and 30 iron at dawn']);
    expect(shown(game.messages.refusal)).toEqual(['Too far away']);
  });

  it('announces nightfall and dawn', () => {
    const { server, game, patch } = connect();
    patch(() => (server.phase = 'night'));
    expect(shown(game.messages.headline)).toMatchObject([{ title: 'Night falls' }]);
    patch(() => Object.assign(server, { phase: 'day', day: 2 }));
    expect(shown(game.messages.headline)).toMatchObject([{ title: 'Dawn', detail: '6 nights to go' }]);
  });

  it('keeps the alarm up for as long as the Nexus is being hit', () => {
    const { server, game, patch } = connect();
    for (let blow = 0; blow < 3; blow++) {
      patch(() => server.nexusHealth--);
      vi.advanceTimersByTime(2000);
      expect(shown(game.messages.nexusAlarm)).toEqual([true]);
    }
    vi.advanceTimersByTime(2000);
    expect(shown(game.messages.nexusAlarm)).toEqual([]);
  });

  it('names an area on entering it, and not again for pacing along its edge', () => {
    const { game } = connect();
    const add = vi.spyOn(game.messages.area, 'add');
    for (const x of [30, 9, 11, 9, 11, 30, 9]) game.standAt(vec3(x, 0, 0));
    expect(add.mock.calls).toEqual([['Market'], ['Market']]);
  });
});

describe('the health bar of a piece', () => {
  function build() {
    const { server, game, patch } = connect();
    const plan = planAt(vec3(1, 0, 1), 'wall');
    const piece = Object.assign(new PieceState(), { plan: packPlan(plan), health: 75 });
    patch(() => server.pieces.set(String(plan.slot), piece));
    const barsAt = (nowMs: number) => {
      let count = 0;
      game.pieceBars.forEach(nowMs, () => count++);
      return count;
    };
    return { piece, patch, barsAt, game, remove: () => patch(() => server.pieces.delete(String(plan.slot))) };
  }

  it('stays while it rises, after a hit has faded', () => {
    const { piece, patch, barsAt } = build();
    patch(() => piece.hits++);
    expect([barsAt(0), barsAt(9000)]).toEqual([1, 1]);
    patch(() => (piece.raisedPercent = 100));
    expect(barsAt(9001)).toBe(0);
  });

  it('stays for a hit, after it has risen', () => {
    const { piece, patch, barsAt } = build();
    patch(() => piece.hits++);
    patch(() => (piece.raisedPercent = 100));
    expect([barsAt(0), barsAt(1000), barsAt(9000)]).toEqual([1, 1, 0]);
  });

  it('goes with the piece', () => {
    const { piece, patch, barsAt, game, remove } = build();
    patch(() => piece.hits++);
    remove();
    expect([barsAt(0), game.watch.pieces.size]).toEqual([0, 0]);
  });
});

it('holds a bounded number of marks while nothing is drawn', () => {
  const { game, emit } = connect();
  for (let hit = 0; hit < 1000; hit++) emit({ type: 'hit', at: vec3(), damage: hit, target: 'monster', killed: false });
  const drawn: number[] = [];
  game.damageNumbers.forEach(0, ({ damage }) => drawn.push(damage));
  expect([drawn.length, drawn.at(-1)]).toEqual([24, 999]);
});

describe('a sound that cuts through the mix', () => {
  const checkpoints = [{ name: 'Ridge', at: vec3() }];
  const warning = { type: 'waveWarning', wave: 1, kinds: ['grunt'], sides: ['north'] };
  /** What sounds it, as an event or as changes to the state, and where in the HUD it shows. */
  const SHOWN = {
    waveWarning: [warning, 'waveNews'],
    waveCleared: [{ type: 'waveCleared', wave: 1 }, 'waveNews'],
    checkpoint: [{ type: 'checkpoint', seat: 0, index: 0 }, 'checkpoint'],
    fall: [{ type: 'fell', seat: 0 }, 'fall'],
    down: [{ type: 'playerDown', seat: 1 }, 'toasts'],
    nightfall: [[{ phase: 'night', day: 1 }], 'headline'],
    dawn: [[{ phase: 'night', day: 1 }, { phase: 'day' }], 'headline'],
    nexusAlarm: [[{ nexusHealth: 150 }], 'nexusAlarm'],
    nexusShatter: [[{ nexusHealth: 0 }], 'nexusAlarm'],
  };

  it.each(Object.entries(SHOWN))('%s has a message', (_sound, [cause, place]) => {
    const { server, game, patch, emit } = connect({ checkpoints });
    let before = game.messages[place].list.value;
    if (!Array.isArray(cause)) emit(cause);
    for (const change of Array.isArray(cause) ? cause : []) {
      before = game.messages[place].list.value;
      patch(() => Object.assign(server, change));
    }
    expect(game.messages[place].list.value.filter((notice) => !before.includes(notice))).toHaveLength(1);
  });

  it("is one of those, a ping with its marker, an ending with its screen, or the giant's with its hint", () => {
    const alarms = Object.keys(SOUNDS).filter((id) => SOUNDS[id].alarm && !(id in BOSS_SOUNDS));
    expect(alarms.toSorted()).toEqual([...Object.keys(SHOWN), 'ping', 'victory', 'defeat'].toSorted());
  });
});

it("keeps each seat's latest ping for the painters", () => {
  const { game, emit } = connect();
  for (const [seat, x] of [
    [0, 1],
    [1, 2],
    [0, 3],
  ])
    emit({ type: 'ping', seat, at: vec3(x) });
  const marked: number[][] = [];
  game.pings.forEach(0, ({ x }, _age, seat) => marked.push([seat, x]));
  expect(marked).toEqual([
    [1, 2],
    [0, 3],
  ]);
});

it('advises building, then gathering, then fighting, and reviving above all', () => {
  const { server, me, seat, game, patch } = connect();
  const goal = () => game.advice?.goal;
  expect(goal()).toBe('Wall in the Nexus');
  patch(() => (me.health = 180));
  expect(goal()).toBe('Fight off the prowlers');
  patch(() => Object.assign(me, { kills: 1, wood: 0 }));
  expect(goal()).toBe('Gather materials');
  patch(() => (server.phase = 'night'));
  expect(goal()).toBe('Hold off the horde');
  patch(() => seat('Ryo', { health: 0 }));
  expect(goal()).toBe('Revive Ryo');
});

describe('on a route', () => {
  const checkpoints = ['Foot', 'Ridge'].map((name, index) => ({ name, at: vec3(index) }));
  const course = () => connect({ checkpoints, route: { exit: { min: vec3(8), max: vec3(10) } } });

  it('leads to the next checkpoint, then to the exit, and nowhere outside a run', () => {
    const { server, me, game, patch } = course();
    expect(game.goal).toBeUndefined();
    patch(() => (server.phase = 'running'));
    expect(game.goal).toMatchObject({ name: 'Ridge', isExit: false });
    patch(() => (me.checkpoint = 1));
    expect(game.goal).toMatchObject({ at: vec3(9), isExit: true });
    patch(() => (me.finishTicks = 1));
    expect(game.goal).toBeUndefined();
  });

  it("makes much of the player's own progress, and less of a teammate's", () => {
    const { seat, game, patch, emit } = course();
    const { toasts, checkpoint, fall, headline } = game.messages;
    const tell = (who) => {
      emit({ type: 'checkpoint', seat: who, index: 1 });
      emit({ type: 'fell', seat: who });
      emit({ type: 'finished', seat: who, ticks: 3719 + who * 600, place: who + 1 });
    };
    patch(() => seat('Ryo', {}));
    tell(1);
    expect(shown(toasts).slice(1)).toEqual(['Ryo reached Ridge', 'Ryo fell', 'Ryo finished 2nd in 1:11.9']);
    expect([checkpoint, fall, headline].flatMap(shown)).toEqual([]);
    tell(0);
    expect([checkpoint, fall, headline].flatMap(shown)).toMatchObject(['Ridge', true, { detail: '1st in 1:01.9' }]);
  });
});
