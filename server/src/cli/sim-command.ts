import { type Command, Option } from 'commander';
import { playStage, type TrialResult } from '#server/bots/play-stage.ts';
import { bakeLevel, loadNav } from '#server/nav/nav.ts';
import { courseOf } from '#server/sim/course/course.ts';
import { delveOf } from '#server/sim/dungeon/delve.ts';
import { huntOf } from '#server/sim/hunt/hunt.ts';
import { tuneGame } from '#server/sim/tuning.ts';
import type { World } from '#server/sim/world.ts';
import { DIFFICULTY_IDS, LENGTH_IDS, NEXUS, NIGHTS } from '#shared/content/defense.ts';
import { FRONTIER } from '#shared/content/frontier/waves.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { HUNT_WAVES } from '#shared/content/hunt/waves.ts';
import { type RulesId, STAGE_IDS, STAGES } from '#shared/content/stages.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { RunSettings } from '#shared/net/commands.ts';
import { dungeonOf } from '#shared/world/dungeon.ts';
import { loadPhysics } from '#shared/world/physics.ts';
import { configOption, type FigureFlags, figuresInFlags, figuresOption } from './figure-settings.ts';
import { jsonOption, seedOption, wholeNumber } from './option-parsers.ts';
import { printResult, startProgress } from './output.ts';

interface SimOptions extends RunSettings, FigureFlags {
  readonly bots: number;
  readonly minutes: number;
  readonly idle?: boolean;
  readonly json?: boolean;
}

const MINUTES = { usual: 120, most: 24 * 60 } as const;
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

async function simulate({ bots, minutes, idle, json, figures, config, ...settings }: SimOptions): Promise<void> {
  tuneGame(figuresInFlags({ figures, config }));
  await Promise.all([loadPhysics(), loadNav()]);
  const baked = bakeLevel(STAGES[settings.stage].createLevel(settings.seed));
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

export function addSimCommand(program: Command): void {
  program
    .command('sim')
    .description('let bots play a whole stage, as fast as the machine allows')
    .addOption(new Option('--stage <stage>', 'the stage to play').choices(STAGE_IDS).default('defense'))
    .option('--bots <count>', 'the size of the party', wholeNumber(1, MAX_PLAYERS), 4)
    .addOption(seedOption())
    .addOption(new Option('--difficulty <level>', 'how strong the waves are').choices(DIFFICULTY_IDS).default('normal'))
    .addOption(new Option('--length <length>', 'how many nights or waves').choices(LENGTH_IDS).default('standard'))
    .option('--minutes <count>', 'stop after this much game time', wholeNumber(1, MINUTES.most), MINUTES.usual)
    .option('--idle', 'the bots do nothing')
    .addOption(figuresOption())
    .addOption(configOption())
    .addOption(jsonOption())
    .action(simulate);
}
