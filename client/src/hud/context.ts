import { type Context, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Controls } from '#client/input/controls.ts';
import type { Game } from './game/game.ts';
import type { HudModel } from './hud-model.ts';

export interface Hud {
  readonly model: HudModel;
  readonly controls: Controls;
}

export const HudContext: Context<Hud | undefined> = createContext<Hud | undefined>(undefined);
export const GameContext: Context<Game | undefined> = createContext<Game | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
  const value = useContext(context);
  if (!value) throw new Error('A HUD component is outside its provider');
  return value;
}

export function useHud(): Hud {
  return useProvided(HudContext);
}

export function useGame(): Game {
  return useProvided(GameContext);
}
