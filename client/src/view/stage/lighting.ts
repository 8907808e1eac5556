import { Color, Group, HemisphereLight, Object3D, type PerspectiveCamera, Vector3 } from 'three';
import { lerp } from '#shared/core/math.ts';
import { SET_NAMES, SETS, setStrength } from '#client/art/scenery/sets.ts';
import type { Atmosphere } from '#client/art/shading/atmosphere.ts';
import { Daylight } from './daylight.ts';
import { KeyLight } from './key-light.ts';
import type { Ambience } from './setting.ts';
import type { StageUniforms } from './stage-uniforms.ts';
import type { Weather } from './weather.ts';

const BLACK_LIFT = { day: new Color(0.01, 0.01, 0.018), night: new Color(0.004, 0.006, 0.012) } as const;
/** The shadow map is centred this far before the camera, since nothing behind it is seen. */
const SHADOW_LEAD = 26;
/** What is left of each in a cave. */
const SHELTERED = { key: 0.6, fog: 0.2 } as const;
const IN_THE_OPEN = { shelter: 0, keyTurn: 0 } as const;

/** Turns the time and the weather into lights and uniforms. Nothing here changes a shader program. */
export class Lighting {
  readonly group = new Group();
  readonly daylight = new Daylight();
  readonly key = new KeyLight();
  private readonly ambient = new HemisphereLight();
  private readonly shadowMiddle = new Vector3();
  private readonly atmosphere: Atmosphere;
  private readonly uniforms: StageUniforms;

  constructor(atmosphere: Atmosphere, uniforms: StageUniforms) {
    this.atmosphere = atmosphere;
    this.uniforms = uniforms;
    this.group.add(this.key.light, this.ambient);
  }

  update(cycle: number, weather: Weather, { shelter, keyTurn }: Omit<Ambience, 'cycle'> = IN_THE_OPEN): void {
    const { daylight, atmosphere, ambient, key } = this;
    daylight.update(cycle, weather);
    daylight.toKey.applyAxisAngle(Object3D.DEFAULT_UP, keyTurn);
    const { figures } = daylight;
    key.light.color.copy(daylight.colour('key'));
    key.light.intensity = figures.keyIntensity * lerp(1, SHELTERED.key, shelter);
    ambient.color.copy(daylight.colour('ambientSky'));
    ambient.groundColor.copy(daylight.colour('ambientGround'));
    ambient.intensity = figures.ambientIntensity;

    atmosphere.night.value = figures.night;
    atmosphere.wetness.value = weather.wetness;
    atmosphere.fogNearColour.value.copy(daylight.colour('fogNear'));
    atmosphere.fogFarColour.value.copy(daylight.colour('fogFar'));
    atmosphere.fogDensity.value = figures.fogDensity * lerp(1, SHELTERED.fog, shelter);
    atmosphere.blackLift.value.lerpColors(BLACK_LIFT.day, BLACK_LIFT.night, figures.night);
    atmosphere.discDirection.value.copy(daylight.toDisc);
    atmosphere.discColour.value.copy(daylight.colour('disc'));
    atmosphere.glare.value.set(figures.wideGlare, figures.tightGlare).multiplyScalar(daylight.glareShare);
    atmosphere.rimColour.value.copy(daylight.colour('rim'));
    this.uniforms.rain.value = weather.rain;
    this.updateSets(weather);
  }

  follow(camera: PerspectiveCamera): void {
    const ahead = camera.getWorldDirection(this.uniforms.ahead.value);
    this.shadowMiddle.setFromMatrixPosition(camera.matrixWorld).addScaledVector(ahead, SHADOW_LEAD);
    this.shadowMiddle.y = this.atmosphere.groundY.value;
    this.key.follow(this.shadowMiddle, this.daylight.toKey);
  }

  private updateSets({ rain, peril }: Weather): void {
    const conditions = { night: this.daylight.figures.night, rain, peril };
    for (const [index, name] of SET_NAMES.entries()) {
      const { vanishes, light } = SETS[name];
      const strength = setStrength(name, conditions);
      this.uniforms.sets.value[index].set(strength, vanishes ? strength : 1);
      if (light)
        this.atmosphere.poolColours.value[index].set(light.paint).multiplyScalar(light.intensity * strength ** 2);
    }
  }
}
