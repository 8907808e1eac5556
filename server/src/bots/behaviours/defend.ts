import { aimPoint, canSee } from '#server/bots/aim.ts';
import { RAMPART_METRES } from '#server/bots/blueprint.ts';
import type { Bot, Errand } from '#server/bots/bot.ts';
import { dangerAt, sideOf, type Survey } from '#server/bots/survey.ts';
import { teammates, type View } from '#server/bots/view.ts';
import { towerBeside } from '#server/bots/walking.ts';
import { findYardPath, groundWithin, isInYard } from '#server/bots/yard.ts';
import { slotCenter } from '#shared/build/grid.ts';
import { BUILDING } from '#shared/content/pieces.ts';
import { clamp, directionOf, distance, flatDistance, pointAlong, TAU, type Vec3, vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { nexusOf, SIDES } from '#shared/world/level.ts';

/** It thinks again about where to stand after a time between these, so that bots do not all move as one. */
const POST_STEPS = { least: ticksOf(0.75), most: ticksOf(2) } as const;
/** Another side must need it this many times more than its own before it crosses the fort. */
const LOYALTY = 2;
/** Having chosen a side it stays this long, or it would spend the night running from one to another. */
const TOUR_STEPS = ticksOf(5);
/** A side that has been announced, but has no monsters yet, presses this hard. */
const WARNING_PRESSURE = 0.02;
/** It stands up to this far to one side of the monster that it faces. */
const SPREAD_METRES = 4;
/** From the middle of a floor to as near its edge as it dares. */
const BRINK_METRES = BUILDING.cellSize / 2 - 0.15;
const PERCHES_TRIED = 4;
/** A monster further from a perch than this will come into sight of its own accord. */
const FAR_METRES = 14;
const VANTAGE = { metres: 8, ways: 8, dangerMetres: 20 } as const;

function neediestSide({ post, steps }: Bot, view: View, { fronts }: Survey): number {
  const breached = fronts.some(({ leaderMetres }) => leaderMetres < RAMPART_METRES);
  if (post && steps < post.sinceStep + TOUR_STEPS && fronts[post.side].leader >= 0 && !breached) return post.side;
  const manned = teammates(view).map(({ hero }) => sideOf(view, hero));
  const needs = fronts.map(({ pressure }, side) => {
    const warned = (view.state.threatSides & (1 << side)) !== 0;
    const defenders = manned.filter((other) => other === side).length;
    return ((pressure + (warned ? WARNING_PRESSURE : 0)) / (1 + defenders)) * (side === post?.side ? LOYALTY : 1);
  });
  return needs.indexOf(Math.max(...needs));
}

/** The edge of a raised floor, anyone's, that overlooks the threat and that the bot can get to. */
function findPerch({ random }: Bot, view: View, threat: Vec3): Vec3 | undefined {
  const { site, hero } = view;
  const near = groundWithin(threat);
  near.x += random.range(-SPREAD_METRES, SPREAD_METRES) * (Math.abs(threat.x) < Math.abs(threat.z) ? 1 : 0);
  near.z += random.range(-SPREAD_METRES, SPREAD_METRES) * (Math.abs(threat.x) < Math.abs(threat.z) ? 0 : 1);
  return site.fort
    .plans()
    .flatMap(({ kind, slot }) => (kind === 'floor' ? [slotCenter(slot)] : []))
    .filter((floor) => floor.y > 0 && isInYard(floor))
    .map(({ x, y, z }) =>
      vec3(clamp(near.x, x - BRINK_METRES, x + BRINK_METRES), y, clamp(near.z, z - BRINK_METRES, z + BRINK_METRES)),
    )
    .filter((perch) => !towerBeside(site, perch))
    .toSorted((a, b) => distance(a, near) - distance(b, near))
    .slice(0, PERCHES_TRIED)
    .find(
      (perch) =>
        (flatDistance(perch, threat) > FAR_METRES || canSee(view, perch, threat)) &&
        findYardPath(site.fort, isInYard(hero) ? hero : groundWithin(hero), perch),
    );
}

/** Ground from which the threat can be seen, and that is neither far off nor thick with monsters. */
function findVantage({ random }: Bot, view: View, survey: Survey, threat: Vec3): Vec3 {
  const around = groundWithin(threat);
  const turn = random.next();
  const effort = (spot: Vec3): number => flatDistance(view.hero, spot) + dangerAt(spot, survey) * VANTAGE.dangerMetres;
  const spots = Array.from({ length: VANTAGE.ways }, (_, way) =>
    groundWithin(pointAlong(around, directionOf(((way + turn) * TAU) / VANTAGE.ways, 0), VANTAGE.metres)),
  ).toSorted((a, b) => effort(a) - effort(b));
  return spots.find((spot) => canSee(view, spot, threat)) ?? spots[0];
}

function threatOn(side: number, { monsters, site }: View, { fronts }: Survey): Vec3 {
  const { leader } = fronts[side];
  if (leader >= 0) return aimPoint(monsters, leader);
  const { center } = site.level.spawners.find((spawner) => spawner.side === SIDES[side]) ?? {
    center: nexusOf(site.level),
  };
  return vec3(center.x, 0, center.z);
}

/** Takes a place on the side that needs it most, above the horde if the fort allows. */
export function defend(bot: Bot, view: View, survey: Survey): Errand {
  if (!bot.post || bot.steps >= bot.post.untilStep) {
    const side = neediestSide(bot, view, survey);
    const threat = threatOn(side, view, survey);
    const at = findPerch(bot, view, threat) ?? findVantage(bot, view, survey, threat);
    const sinceStep = side === bot.post?.side ? bot.post.sinceStep : bot.steps;
    bot.post = { side, sinceStep, at, untilStep: bot.steps + bot.random.int(POST_STEPS.least, POST_STEPS.most) };
  }
  return { goal: bot.post.at };
}
