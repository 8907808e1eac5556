import { layCourse } from '#shared/content/escape/lay-course.ts';
import { type RulesId, type StageId, STAGES } from '#shared/content/stages.ts';
import { type Input, neutralInput } from '#shared/net/input.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { withBossFight } from './boss/fighter.ts';
import { type BotCommand, createBot, type Policy } from './bot.ts';
import { think } from './brain.ts';
import { DEFENSE_POLICY } from './policies/defense.ts';
import { DUNGEON_POLICY } from './policies/dungeon.ts';
import { FRONTIER_POLICY } from './policies/frontier.ts';
import { HUNT_POLICY } from './policies/hunt.ts';
import { createRunner } from './runner/runner.ts';
import type { FindPath, View } from './view.ts';

/** Plays one run for one seat: it gives each step's input, all but `seenTick`. Any command goes to `send`. */
export type Pilot = (view: View, seenTick: number, send: (command: BotCommand) => void) => Input;

type PilotMaker = (seed: number, findPath: FindPath, showy: boolean) => Pilot;

function playing(policy: Policy): PilotMaker {
  return (seed, findPath, showy): Pilot => {
    const bot = createBot(policy, seed, findPath, showy);
    return (view, seenTick, send): Input => think(bot, view, seenTick, send);
  };
}

function createCourseRunner(seed: number): Pilot {
  const run = createRunner(seed, layCourse().trail.passages);
  return ({ state, me, hero, site }, seenTick): Input =>
    isUnderWay(state) && !hero.down && me.finishTicks === 0
      ? run({ hero, site, seat: me.seat, seenTick })
      : neutralInput();
}

const PILOTS: Readonly<Record<RulesId, PilotMaker>> = {
  nights: playing(DEFENSE_POLICY),
  road: playing(FRONTIER_POLICY),
  hunt: playing(HUNT_POLICY),
  dungeon: (seed, findPath, showy) => withBossFight(playing(DUNGEON_POLICY)(seed, findPath, showy), seed),
  course: createCourseRunner,
};

export function createPilot(stage: StageId, seed: number, findPath: FindPath, showy = false): Pilot {
  return PILOTS[STAGES[stage].rules](seed, findPath, showy);
}
