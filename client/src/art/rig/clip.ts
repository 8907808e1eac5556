import { CubicInterpolant, Vector3, ZeroSlopeEnding } from 'three';
import { clamp } from '#shared/core/math.ts';
import { type Channel, CHANNELS, mirrorStance, type Pose, type Stance } from './pose.ts';

/** Some channels at one moment. Each channel flows smoothly between the keys that name it. */
export interface Key extends Partial<Stance> {
  /** From 0 at the clip's start to 1 at its end. */
  readonly at: number;
}

export interface Marker<Name extends string> {
  readonly at: number;
  readonly name: Name;
  /** The bone at which it happens. */
  readonly bone: number;
}

export interface ClipData<Name extends string = never> {
  readonly seconds: number;
  readonly loops?: boolean;
  /** Its keys are offsets from the pose beneath, not replacements for it. */
  readonly adds?: boolean;
  readonly keys: readonly Key[];
  readonly markers?: readonly Marker<Name>[];
}

interface Track {
  readonly channel: Channel;
  readonly curve: CubicInterpolant;
}

const sample = new Vector3();

export function mirrorKeys(keys: readonly Key[]): Key[] {
  return keys.map((key) => ({ ...mirrorStance(key), at: key.at }));
}

/** Completes a stride: the other side does the same, half a cycle later. */
export function withOtherSide(keys: readonly Key[]): Key[] {
  return [...keys, ...keys.map((key) => ({ ...mirrorStance(key), at: (key.at + 0.5) % 1 }))];
}

function trackOf(channel: Channel, { keys, loops }: ClipData<string>): Track[] {
  const named = keys.flatMap(({ at, [channel]: value }) => (value ? [{ at, value }] : []));
  if (named.length === 0) return [];
  named.sort((a, b) => a.at - b.at);
  // A loop sits between copies of itself, so that its ends have true neighbours.
  const points = (loops ? [-1, 0, 1] : [0]).flatMap((lap) => named.map(({ at, value }) => ({ at: at + lap, value })));
  const times = Float32Array.from(points, (point) => point.at);
  const curve = new CubicInterpolant(times, Float32Array.from(points.flatMap((point) => point.value)), 3);
  curve.settings = { endingStart: ZeroSlopeEnding, endingEnd: ZeroSlopeEnding };
  return [{ channel, curve }];
}

/** An animation, ready to play. It touches only the channels that its keys name, which is what makes it a layer. */
export class Clip<Name extends string = never> {
  readonly seconds: number;
  readonly loops: boolean;
  private readonly adds: boolean;
  private readonly markers: readonly Marker<Name>[];
  private readonly tracks: readonly Track[];

  constructor(data: ClipData<Name>) {
    this.seconds = data.seconds;
    this.loops = data.loops ?? false;
    this.adds = data.adds ?? false;
    this.markers = data.markers ?? [];
    this.tracks = CHANNELS.flatMap((channel) => trackOf(channel, data));
  }

  /** `progress` counts whole plays: a loop wraps past 1, and anything else holds its last pose. */
  apply(pose: Pose, progress: number, weight = 1): void {
    if (weight < 0.001) return;
    const at = this.loops ? progress - Math.floor(progress) : clamp(progress, 0, 1);
    for (const { channel, curve } of this.tracks) {
      sample.fromArray(curve.evaluate(at));
      if (this.adds) pose[channel].addScaledVector(sample, weight);
      else pose[channel].lerp(sample, weight);
    }
  }

  /** Reports each marker from `from` up to but not including `to`, once, however many loops lie between. */
  passMarkers(from: number, to: number, report: (marker: Marker<Name>) => void): void {
    for (const marker of this.markers) {
      const next = this.loops ? marker.at + Math.ceil(from - marker.at) : marker.at;
      if (next >= from && next < to) report(marker);
    }
  }
}
