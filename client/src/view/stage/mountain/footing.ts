import { DataTexture, FloatType, type IUniform, RedFormat, type Texture } from 'three';
import type { Passage } from '#shared/content/escape/passage.ts';
import { clamp, length2, type Vec2, vec3 } from '#shared/core/math.ts';
import type { Level } from '#shared/world/level.ts';
import type { Rock } from '#shared/world/mountain-structures.ts';
import { distanceToPaving } from '#shared/world/paving.ts';
import { structureSolids } from '#shared/world/structures.ts';
import { rockSides } from '#client/art/scenery/rock-form.ts';
import { paintContactShade } from '#client/view/stage/ground-map.ts';
import { TopDownMap } from '#client/view/stage/top-down-map.ts';
import { allStructures, gloomAt, inRockSpace, isRock, roofsOf } from './caves.ts';

const MAP = { size: 1024, span: 336 } as const;
const CHANNEL = { stone: 0, earth: 1, shade: 2, lawn: 3 } as const;
/** Grass keeps this far from an edge, and bare earth this far. */
const MARGIN = { lawn: 0.2, earth: 0.7, earthWidth: 1.6 } as const;
const WALL_SHADE = { reach: 1.5, darkest: 0.9, lowestWall: 0.5 } as const;
/** The trail's stone stops short of whole, so that flags are missing from it. */
const TRAIL = { radius: 0.85, stoneWidth: 1.2, stoneMost: 0.72, earthWidth: 2 } as const;

export type FootingUniforms = {
  readonly footingPlan: IUniform<Texture>;
  readonly footingHeights: IUniform<Texture>;
};

export const FOOTING_GLSL: string = /* glsl */ `
uniform sampler2D footingPlan;
uniform highp sampler2D footingHeights;

// Stone, bare earth, shade, and whether grass grows.
vec4 planAt(vec2 place) {
  return textureLod(footingPlan, place / ${MAP.span}.0 + 0.5, 0.0);
}

float footingAt(vec2 place) {
  return textureLod(footingHeights, place / ${MAP.span}.0 + 0.5, 0.0).r;
}
`;

/** The tops of a mountain's rocks as seen from above: how high each is, and what covers it. */
export class Footing {
  readonly uniforms: FootingUniforms;
  private readonly plan = new TopDownMap(MAP.size, MAP.span);
  private readonly heights = new Float32Array(MAP.size * MAP.size);

  constructor(level: Level, trail: readonly Passage[]) {
    const structures = allStructures(level);
    const roofs = roofsOf(level);
    const floors = structures.filter(isRock).filter(({ kind }) => kind !== 'caveRoof');
    for (const rock of floors.toSorted((a, b) => a.at.y + a.height - b.at.y - b.height)) {
      const isSheltered = gloomAt(roofs, vec3(rock.at.x, rock.at.y + rock.height, rock.at.z)) > 0.5;
      this.paintRock(rock, rock.top !== 'stone' && !isSheltered);
    }
    for (const solid of structures.filter((structure) => !isRock(structure)).flatMap(structureSolids)) {
      if (solid.shape === 'box' && solid.center.y - solid.half.y < this.heightAt(solid.center) + 0.1)
        paintContactShade(this.plan, solid);
    }
    for (const passage of trail) this.paintPassage(passage);
    const heights = new DataTexture(this.heights, MAP.size, MAP.size, RedFormat, FloatType);
    heights.needsUpdate = true;
    this.uniforms = { footingPlan: { value: this.plan.toTexture() }, footingHeights: { value: heights } };
  }

  /** Of the highest top there that is not a roof; 0 over a chasm. */
  heightAt({ x, z }: Vec2): number {
    return this.heights[this.plan.indexAt(x, z)];
  }

  dispose(): void {
    for (const { value } of Object.values(this.uniforms)) value.dispose();
  }

  /** Lower rocks must be painted first. */
  private paintRock(rock: Rock, isGrassy: boolean): void {
    const top = rock.at.y + rock.height;
    const edges = rockSides(rock).map((side) => side.at(0));
    const reach = Math.max(...rock.outline.map(({ x, z }) => length2(x, z))) + WALL_SHADE.reach;
    this.plan.visit(rock.at, rock.at, reach, (x, z, texel) => {
      const local = inRockSpace(rock, vec3(x, 0, z));
      let inset = Infinity;
      for (const edge of edges)
        inset = Math.min(inset, (edge.x - local.x) * edge.outX + (edge.z - local.z) * edge.outZ);
      const floor = this.heights[texel];
      if (inset >= 0) {
        this.heights[texel] = top;
        this.plan.set(texel, CHANNEL.shade, 0);
        this.plan.set(texel, CHANNEL.lawn, Number(isGrassy && inset > MARGIN.lawn));
        this.plan.set(texel, CHANNEL.earth, rock.top === 'earth' ? (inset - MARGIN.earth) / MARGIN.earthWidth : 0);
      } else if (floor >= rock.at.y - WALL_SHADE.lowestWall && floor > 0 && floor < top - WALL_SHADE.lowestWall) {
        const shade = WALL_SHADE.darkest * clamp(1 + inset / WALL_SHADE.reach, 0, 1) ** 2;
        this.plan.set(texel, CHANNEL.shade, Math.max(shade, this.plan.get(texel, CHANNEL.shade)));
        if (inset > -MARGIN.lawn * 2) this.plan.set(texel, CHANNEL.lawn, 0);
      }
    });
  }

  private paintPassage({ from, to }: Passage): void {
    const paving = { from, to, radius: TRAIL.radius, surface: 'stone' } as const;
    const lay = (channel: number, width: number, most: number): void =>
      this.plan.paint(channel, from, to, TRAIL.radius + width, (x, z, old) =>
        this.heightAt({ x, z }) === 0
          ? old
          : Math.max(old, Math.min(most, 0.5 - distanceToPaving(paving, x, z) / width)),
      );
    lay(CHANNEL.stone, TRAIL.stoneWidth, TRAIL.stoneMost);
    lay(CHANNEL.earth, TRAIL.earthWidth, 1);
  }
}
