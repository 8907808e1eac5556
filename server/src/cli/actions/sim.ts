import { playStage, type TrialResult } from '#server/bots/play-stage.ts';
import { bakeStage } from '#server/room/bake-stages.ts';
import { courseOf } from '#server/sim/course/course.ts';
import { delveOf } from '#server/sim/dungeon/delve.ts';
import { huntOf } from '#server/sim/hunt/hunt.ts';
import { tuneGame } from '#server/sim/tuning.ts';
import type { World } from '#server/sim/world.ts';
import { NEXUS, NIGHTS } from '#shared/content/defense.ts';
import { FRONTIER } from '#shared/content/frontier/waves.ts';
import { HUNT_WAVES } from '#shared/content/hunt/waves.ts';
import { type RulesId, STAGES } from '#shared/content/stages.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { dungeonOf } from '#shared/world/dungeon.ts';
import { type FigureFlags, figuresInFlags } from '#server/cli/figure-settings.ts';
import { printResult } from '#server/cli/output.ts';
import { startProgress } from '#server/cli/progress.ts';

export interface SimOptions extends RunSettings, FigureFlags {
  readonly bots: number;
  readonly minutes: number;
  readonly idle?: boolean;
  readonly json?: boolean;
}

const OUTCOMES: Readonly<Record<TrialResult['outcome'], string>> = { won: 'Won', lost: 'Lost', timeout: 'Out of time' };

/** How the run of one kind of stage is put into words. */
interface Account {
  readonly progress: (world: World) => { share: number; label: string };
  readonly lines: (result: TrialResult, minutes: string) => string[];
}

function describeUses({ uses }: TrialResult): string {
  const used = Object.entries(uses).filter(([, count]) => count > 0);
  return `Used: ${used.map(([use, count]) => `${use} ${count}`).join(', ') || 'nothing'}.`;
}

function describeStand(result: TrialResult, when: string, minutes: string): string[] {
  return [
    `${OUTCOMES[result.outcome]} ${when}, after ${minutes} minutes of play.`,
    `Nexus ${result.nexusHealth} of ${NEXUS.health}; ${result.kills} kills; at most ${result.peakMonsters} monsters at once.`,
    `${result.built} pieces and towers built; ${result.revives} revives.`,
    describeUses(result),
  ];
}

function describeFight(result: TrialResult, minutes: string): string[] {
  return [
    `${OUTCOMES[result.outcome]} after ${minutes} minutes of play, with ${result.kills} kills and ${result.revives} revives.`,
    describeUses(result),
  ];
}

const ACCOUNTS: Readonly<Record<RulesId, Account>> = {
  nights: {
    progress: ({ settings, phase, day, night, nexusHealth }) => ({
      share: (day - 1 + night.wave / (night.waveCount + 1)) / NIGHTS[settings.length],
      label: `${phase} ${day}, Nexus ${Math.ceil(nexusHealth)}`,
    }),
    lines: (result, minutes) => describeStand(result, `on day ${result.day}`, minutes),
  },
  road: {
    progress: ({ settings, day, nexusHealth }) => ({
      share: (day - 1) / FRONTIER.waves[settings.length],
      label: `wave ${day}, Nexus ${Math.ceil(nexusHealth)}`,
    }),
    lines: (result, minutes) => describeStand(result, `in wave ${result.day}`, minutes),
  },
  hunt: {
    progress: (world) => {
      const { glade, waves } = huntOf(world);
      const { glades = [] } = world.site.level;
      return { share: (glade + waves.wave) / (glades.length + HUNT_WAVES.length), label: glades[glade].name };
    },
    lines: describeFight,
  },
  dungeon: {
    progress: (world) => {
      const { rooms, newest } = delveOf(world);
      const { name } = dungeonOf(world.site.level).rooms[newest];
      return { share: rooms.filter(Boolean).length / (rooms.length + 1), label: name };
    },
    lines: describeFight,
  },
  course: {
    progress: (world) => {
      const { checkpoints } = courseOf(world);
      const rearmost = Math.min(...world.players.map(({ ledger }) => ledger.checkpoint));
      return { share: rearmost / checkpoints.length, label: checkpoints[rearmost].name };
    },
    lines: ({ outcome, finishSeconds = [], falls }, minutes) => [
      `${OUTCOMES[outcome]} after ${minutes} minutes of play.`,
      `Times: ${finishSeconds.map((seconds) => (seconds === null ? 'unfinished' : `${seconds} s`)).join(', ')}; ${falls} falls.`,
    ],
  },
};

export async function simulate({ bots, minutes, idle, json, figures, config, ...settings }: SimOptions): Promise<void> {
  tuneGame(figuresInFlags({ figures, config }));
  const baked = await bakeStage(settings.stage, settings.seed);
  const limitSeconds = minutes * 60;
  const progress = startProgress('Playing');
  const account = ACCOUNTS[STAGES[settings.stage].rules];
  const watch = (world: World): void => {
    const { share, label } = account.progress(world);
    progress.update(Math.max(share, world.tick / ticksOf(limitSeconds)), label);
  };
  let result: TrialResult;
  try {
    result = playStage(baked, { settings, seating: { count: bots, idle }, limitSeconds, watch });
  } finally {
    progress.stop();
  }
  const lines = account.lines(result, (result.simSeconds / 60).toFixed(1));
  printResult(json, result, [...lines, `Hash ${result.hash}`].join('\n'));
}
