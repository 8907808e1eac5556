import { Decoder, Encoder } from '@colyseus/schema';
import { signal } from '@preact/signals';
import { expect, it, vi } from 'vitest';
import { showIfChanged } from '#client/hud/hud-model.ts';
import { packPlan, planAt } from '#shared/build/grid.ts';
import { vec3 } from '#shared/core/math.ts';
import { GameState, PieceState, PlayerState } from '#shared/net/state.ts';
import { HeroState } from '#shared/player/hero.ts';
import { FortMirror } from './fort-mirror.ts';
import { offerFor } from './use-menu.ts';

it('draws nothing more of a fort whose patches arrive after the player has left', () => {
  const server = new GameState();
  const plan = planAt(vec3(1, 0, 1), 'wall');
  const piece = new PieceState({ plan: packPlan(plan), health: 75 });
  server.pieces.set(String(plan.slot), piece);
  const encoder = new Encoder(server);
  const decoder = new Decoder(new GameState());
  decoder.decode(encoder.encodeAll());
  encoder.discardChanges();
  const raise = () => {
    piece.raisedPercent += 10;
    decoder.decode(encoder.encode());
    encoder.discardChanges();
  };
  const fort = { set: vi.fn(), clear: vi.fn() };
  const session = {
    room: { serializer: { decoder } },
    state: decoder.state,
    site: { level: { props: [] } },
    on: () => () => {},
  };
  const mirror = new FortMirror({ session, scene: { fort } });
  raise();
  mirror.dispose();
  raise();
  expect(fort.set.mock.calls.map(([, look]) => look.raised)).toEqual([0, 0.1]);
  expect(fort.clear).toHaveBeenCalledOnce();
});

it('offers to give materials only on a stage that has them', () => {
  const state = new GameState();
  state.players.set('friend', new PlayerState({ seat: 1, name: 'Ryo', hero: new HeroState(vec3(2)) }));
  const offerIn = (stage) =>
    offerFor(
      { stage, state, me: new PlayerState(), hero: vec3(), purse: () => ({ wood: 60, stone: 0, iron: 0 }) },
      { type: 'teammate', seat: 1 },
    );
  expect(offerIn('defense')?.title).toBe('Give to Ryo');
  expect(offerIn('escape')).toBeUndefined();
});

it('tells the HUD of a prompt only when it differs from the last', () => {
  const prompt = signal();
  const seen = [];
  prompt.subscribe((value) => seen.push(value?.slot));
  for (const slot of [3, 3, 3, 4, 4]) showIfChanged(prompt, { type: 'piece', slot });
  showIfChanged(prompt, undefined);
  expect(seen).toEqual([undefined, 3, 4, undefined]);
});
