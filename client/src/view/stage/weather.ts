import { clamp } from '#shared/core/math.ts';

/** Each from 0 to 1. */
export interface Weather {
  rain: number;
  wetness: number;
  peril: number;
}

/** Seconds to go all the way up, and all the way down. */
const PACE: Readonly<Record<keyof Weather, readonly [rise: number, fall: number]>> = {
  rain: [3, 4],
  wetness: [7, 35],
  peril: [1.2, 2.5],
};

export function createWeather(raining: boolean, inPeril: boolean): Weather {
  return { rain: Number(raining), wetness: Number(raining), peril: Number(inPeril) };
}

export function advanceWeather(weather: Weather, raining: boolean, inPeril: boolean, dt: number): void {
  const step = (name: keyof Weather, rising: boolean): void => {
    const [rise, fall] = PACE[name];
    weather[name] = clamp(weather[name] + (rising ? dt / rise : -dt / fall), 0, 1);
  };
  step('rain', raining);
  step('wetness', raining);
  step('peril', inPeril);
}
