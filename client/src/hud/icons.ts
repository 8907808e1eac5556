/// <reference types="unplugin-icons/types/raw" />
import wall from '~icons/game-icons/brick-wall';
import floor from '~icons/game-icons/flat-platform';
import ramp from '~icons/game-icons/3d-stairs';
import roof from '~icons/game-icons/pagoda';
import wood from '~icons/game-icons/wood-pile';
import stone from '~icons/game-icons/stone-block';
import iron from '~icons/game-icons/metal-bar';
import shuriken from '~icons/game-icons/shuriken';
import katana from '~icons/game-icons/katana';
import guard from '~icons/game-icons/slashed-shield';
import dodge from '~icons/game-icons/body-balance';
import focus from '~icons/game-icons/convergence-target';
import bomb from '~icons/game-icons/unlit-bomb';
import caltrops from '~icons/game-icons/caltrops';
import energyPotion from '~icons/game-icons/potion-ball';
import healingPotion from '~icons/game-icons/health-potion';
import curseBlast from '~icons/game-icons/burning-meteor';
import rupture from '~icons/game-icons/shattered-heart';
import fear from '~icons/game-icons/terror';
import curseArmour from '~icons/game-icons/chest-armor';
import dash from '~icons/game-icons/sprint';
import cursedClaw from '~icons/game-icons/claw-slashes';
import energy from '~icons/game-icons/electric';
import build from '~icons/game-icons/hammer-nails';
import ninja from '~icons/game-icons/ninja-head';
import bot from '~icons/game-icons/clockwork';
import sun from '~icons/game-icons/sun';
import moon from '~icons/game-icons/moon';
import monster from '~icons/game-icons/oni';
import nexus from '~icons/game-icons/floating-crystal';
import leader from '~icons/game-icons/crenel-crown';
import padlock from '~icons/game-icons/plain-padlock';
import check from '~icons/game-icons/check-mark';
import down from '~icons/game-icons/death-skull';
import away from '~icons/game-icons/unplugged';
import spectator from '~icons/game-icons/semi-closed-eye';
import link from '~icons/game-icons/radio-tower';
import horn from '~icons/game-icons/hunting-horn';
import laurels from '~icons/game-icons/laurels';
import ruin from '~icons/game-icons/broken-shield';
import gaze from '~icons/game-icons/burning-eye';
import dice from '~icons/game-icons/perspective-dice-six-faces-random';
import wire from '~icons/game-icons/grapple';
import crystal from '~icons/game-icons/crystal-growth';
import parkour from '~icons/game-icons/jump-across';
import heal from '~icons/game-icons/health-normal';
import stopwatch from '~icons/game-icons/stopwatch';
import gate from '~icons/game-icons/shinto-shrine';
import flag from '~icons/game-icons/flying-flag';
import cannonTower from '~icons/game-icons/cannon';
import rocketTower from '~icons/game-icons/missile-pod';
import laserTower from '~icons/game-icons/laser-turret';
import solarTower from '~icons/game-icons/solar-power';
import solar from '~icons/game-icons/sunbeams';

const SOURCES = {
  wall,
  floor,
  ramp,
  roof,
  wood,
  stone,
  iron,
  shuriken,
  katana,
  guard,
  dodge,
  focus,
  bomb,
  caltrops,
  energyPotion,
  healingPotion,
  curseBlast,
  rupture,
  fear,
  curseArmour,
  dash,
  cursedClaw,
  energy,
  build,
  ninja,
  bot,
  sun,
  moon,
  monster,
  nexus,
  leader,
  padlock,
  check,
  down,
  away,
  spectator,
  link,
  horn,
  laurels,
  ruin,
  dice,
  gaze,
  wire,
  crystal,
  parkour,
  heal,
  stopwatch,
  gate,
  flag,
  cannonTower,
  rocketTower,
  laserTower,
  solarTower,
  solar,
};

export type IconName = keyof typeof SOURCES;

/** Every icon is drawn in a square of this size. */
export const ICON_SIZE = 512;

/** Path data, which both SVG and a canvas can draw. Each of these icons is a single path. */
export function iconPath(name: IconName): string {
  return / d="([^"]+)"/.exec(SOURCES[name])?.[1] ?? '';
}
