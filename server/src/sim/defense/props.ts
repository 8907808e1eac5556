import { recheckFooting } from '#server/sim/building/pieces.ts';
import { dropItem } from '#server/sim/items/pickups.ts';
import { shareIncome } from '#server/sim/party/purse.ts';
import type { World } from '#server/sim/world.ts';
import type { Slot } from '#shared/build/grid.ts';
import { PROPS } from '#shared/content/props.ts';
import { flatDistance, type Vec3 } from '#shared/core/math.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { propSolid } from '#shared/world/fixtures.ts';

/** Wider than the gap across which a prop supports a piece. */
const PIECE_MARGIN = 0.3;
/** A prop does not come back this close to a player. */
const PLAYER_MARGIN = 3;

function piecesAt({ site }: World, index: number): Slot[] {
  return site.physics
    .touching(propSolid(site.level.props[index]), PIECE_MARGIN)
    .flatMap(({ owner }) => (owner.type === 'piece' ? [owner.slot] : []));
}

function setStanding(world: World, index: number, standing: boolean): void {
  world.site.setPropStanding(index, standing);
  world.nav.propChanged(index, standing);
}

/** Returns whether the blow, which landed at `impact`, did anything. */
export function hurtProp(world: World, index: number, damage: number, impact?: Vec3): boolean {
  if (!isUnderWay(world) || world.propHealth[index] === 0) return false;
  world.propHealth[index] = Math.max(0, world.propHealth[index] - damage);
  if (world.propHealth[index] > 0) return true;
  const { kind, at, holds } = world.site.level.props[index];
  const { material, amount, drops = [] } = PROPS[kind];
  setStanding(world, index, false);
  for (const slot of piecesAt(world, index)) recheckFooting(world, slot);
  if (amount > 0 && world.stage.abilities.includes('build')) shareIncome(world, material, amount);
  const drop = holds ?? drops.find(({ chance }) => world.random.next() < chance);
  if (drop) dropItem(world, drop.item, at, drop.count);
  world.notices.push({ event: { type: 'shattered', prop: index, at: impact ?? at } });
  return true;
}

/** Mends every prop, and brings back the broken ones where nothing has taken their place. */
export function restockProps(world: World): void {
  const restocked = [...world.site.level.props.entries()].filter(
    ([index, { at }]) =>
      world.propHealth[index] > 0 ||
      (piecesAt(world, index).length === 0 &&
        world.players.every(({ hero }) => flatDistance(hero, at) > PLAYER_MARGIN)),
  );
  for (const [index, spot] of restocked) {
    if (world.propHealth[index] === 0) setStanding(world, index, true);
    world.propHealth[index] = PROPS[spot.kind].health;
  }
}
