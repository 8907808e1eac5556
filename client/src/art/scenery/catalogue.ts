import { isFrontierStructure } from '#shared/world/frontier-structures.ts';
import { isForestStructure } from '#shared/world/forest-structures.ts';
import type { MountainStructure, Shrine } from '#shared/world/mountain-structures.ts';
import type { Structure } from '#shared/world/structures.ts';
import { drawBamboo } from './bamboo.ts';
import { drawBanner } from './banner.ts';
import { drawLog, drawWall } from './barriers.ts';
import { drawBridge } from './bridge.ts';
import { drawFence } from './fence.ts';
import { frontierModelOf } from './frontier/frontier-models.ts';
import { forestModelOf } from './forest/forest-models.ts';
import { drawGatehouse } from './gatehouse.ts';
import { drawHouse, HOUSE_FINISHES } from './house.ts';
import { drawLanternString } from './lantern-string.ts';
import { drawMushroom } from './mushroom.ts';
import { drawPagoda } from './pagoda.ts';
import { drawPine } from './pine.ts';
import { drawRampart } from './rampart.ts';
import { drawRock } from './rock.ts';
import type { SceneryBuilder } from './scenery-builder.ts';
import type { Bulk, SceneryModel } from './scenery-model.ts';
import { drawShelf } from './shelf.ts';
import { drawShrine } from './shrine.ts';
import { drawStair } from './stair.ts';
import { AWNINGS, drawStall } from './stall.ts';
import { drawStoneLantern } from './stone-lantern.ts';
import { drawTorii } from './torii.ts';
import { drawTree } from './tree.ts';
import { drawWell } from './well.ts';
import { drawWirePost } from './wire-post.ts';

type Measured = Exclude<MountainStructure, Shrine>;

function drawMeasured(builder: SceneryBuilder, structure: Measured): void {
  switch (structure.kind) {
    case 'crag':
    case 'spire':
    case 'veinedRock':
    case 'caveRoof':
      return drawRock(builder, structure);
    case 'bridge':
      return drawBridge(builder, structure);
    case 'stair':
      return drawStair(builder, structure);
    case 'log':
      return drawLog(builder, structure.length);
    case 'wall':
      return drawWall(builder, structure.length);
    case 'wirePost':
      return drawWirePost(builder, structure);
    case 'mushroom':
      return drawMushroom(builder, structure);
    case 'shelf':
      return drawShelf(builder, structure);
  }
}

/** Each is drawn to its own measures. No two rocks are alike, even where those agree. */
function mountainModelOf(structure: Measured): SceneryModel {
  const key = JSON.stringify('outline' in structure ? structure : { ...structure, at: undefined, yaw: undefined });
  return { key, bulk: 'solid', isVast: true, draw: (builder) => drawMeasured(builder, structure) };
}

/** The model for a structure. Where there are several finishes, `serial` picks one. */
export function modelOf(structure: Structure, serial: number): SceneryModel {
  if (isForestStructure(structure)) return forestModelOf(structure, serial);
  if (isFrontierStructure(structure)) return frontierModelOf(structure, serial);
  const model = (bulk: Bulk, draw: SceneryModel['draw'], ...variant: (string | number)[]): SceneryModel => ({
    key: [structure.kind, ...variant].join(),
    bulk,
    draw,
  });
  switch (structure.kind) {
    case 'house': {
      const finish = serial % HOUSE_FINISHES.length;
      const { width, depth, storeys } = structure;
      return model('solid', (builder) => drawHouse(builder, structure, finish), width, depth, storeys, finish);
    }
    case 'stall':
      return model('solid', (builder) => drawStall(builder, serial % AWNINGS.length), serial % AWNINGS.length);
    case 'tree':
      return model('airy', (builder) => drawTree(builder, structure.foliage), structure.foliage);
    case 'rampart':
      return model('solid', (builder) => drawRampart(builder, structure.length), structure.length);
    case 'fence':
      return model('slight', (builder) => drawFence(builder, structure.length), structure.length);
    case 'lanternString':
      return model('slight', (builder) => drawLanternString(builder, structure.length), structure.length);
    case 'pagoda':
      return model('solid', drawPagoda);
    case 'gatehouse':
      return model('solid', drawGatehouse);
    case 'well':
      return model('solid', drawWell);
    case 'stoneLantern':
      return model('solid', drawStoneLantern);
    case 'torii':
      return model('airy', drawTorii);
    case 'pine':
      return model('airy', drawPine);
    case 'bamboo':
      return model('airy', drawBamboo);
    case 'banner':
      return model('slight', drawBanner);
    case 'shrine':
      return model('solid', drawShrine);
    default:
      return mountainModelOf(structure);
  }
}
