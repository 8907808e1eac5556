import { showIfChanged } from '#client/hud/hud-model.ts';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { STAGES } from '#shared/content/stages.ts';
import { anglesTo, directionOf, type Vec3 } from '#shared/core/math.ts';
import { Button, type Input, setMove } from '#shared/net/input.ts';
import { findAnchor } from '#shared/player/abilities/wire/anchor.ts';
import { canEnter, chestOf, Mode } from '#shared/player/body.ts';
import { type Aim, takeAim } from './aim.ts';
import { BuildMode } from './build-mode.ts';
import { offers, type PlayContext, type Stop } from './context.ts';
import { FightIntent } from './fight/fight-intent.ts';
import type { ShoulderCamera } from './shoulder-camera.ts';
import { UseKey } from './use-key.ts';

/** Turns the controls into inputs and commands, and tells the HUD what they would do. */
export class Intent {
  readonly build: BuildMode;
  aim: Aim;
  private readonly use: UseKey;
  private readonly fight: FightIntent;
  private readonly stops: Stop[];

  constructor(
    private readonly context: PlayContext,
    private readonly camera: ShoulderCamera,
  ) {
    const { session, controls } = context;
    this.build = new BuildMode(session, camera);
    this.use = new UseKey(session);
    this.fight = new FightIntent(context, camera, () => this.build.active);
    this.aim = takeAim(session, camera);
    controls.useBindingSets(STAGES[session.stage].bindings);
    this.stops = [
      controls.onPress('build', () => this.build.toggle()),
      controls.onPress('rotate', () => this.build.rotate()),
      controls.onPress('material', () => this.build.nextMaterial()),
      controls.onPress('use', () => this.use.press(performance.now())),
      controls.onRelease('use', () => this.use.release(performance.now())),
      controls.onPress('attack', () => (this.use.offer ? this.use.close() : this.build.press())),
      controls.onRelease('attack', () => this.build.refused(undefined)),
      controls.onPress('ready', () => session.send({ type: 'ready', ready: !session.me.ready })),
      controls.onPress('ping', () => session.send({ type: 'ping', at: this.aim.point })),
      ...SLOT_ACTIONS.map((action, index) => controls.onPress(action, () => this.pickSlot(index))),
      session.on('event', (event) => event.type === 'placeRefused' && this.build.refused(event.slot)),
    ];
  }

  /** Call once the camera has moved. */
  look(): void {
    const { session, model } = this.context;
    this.aim = takeAim(session, this.camera);
    this.fight.look(this.aim);
    const { at } = this.fight.focus;
    if (at) this.aim = { ...this.aim, point: at, ...anglesTo(chestOf(session.hero), at) };
    showIfChanged(model.prompt, this.use.look(this.aim, this.camera.yaw));
    showIfChanged(model.useMenu, this.use.offer);
  }

  /** Marks where a wire fired on the next step would take hold. */
  showAnchor(): void {
    this.context.model.anchor.value = this.anchor();
  }

  showGhost(): void {
    this.build.show(this.context, { piece: this.use.slotOf('piece'), tower: this.use.slotOf('tower') });
  }

  fill(input: Input): void {
    const { controls, session } = this.context;
    const way = this.fight.focus.wayOf(session.hero, controls.move(), this.camera.yaw);
    setMove(input, way.x, way.z);
    input.aimYaw = this.aim.yaw;
    input.aimPitch = this.aim.pitch;
    if (controls.held('jump')) input.buttons |= Button.Jump;
    if (controls.held('sprint')) input.buttons |= Button.Sprint;
    if (controls.held('crystal')) input.buttons |= Button.Crystal;
    if (this.wantsWire()) input.buttons |= Button.Wire;
    if (controls.held('use')) {
      input.buttons |= Button.Use;
      // Close to a wall, the crosshair's point lies well to the side of the way that the player looks.
      if (!controls.held('attack')) input.aimYaw = this.camera.yaw;
    }
    if (controls.held('attack')) {
      if (this.build.active) input.place = this.build.placement();
      else input.buttons |= Button.Attack;
    }
    this.fight.fill(input);
    controls.endStep();
  }

  dispose(): void {
    const { controls, model, scene } = this.context;
    for (const stop of this.stops) stop();
    this.fight.dispose();
    controls.useBindingSets([]);
    for (const shown of [model.build, model.prompt, model.useMenu, model.anchor]) shown.value = undefined;
    scene.fort.showGhost(undefined, false);
    scene.fort.highlight(undefined);
  }

  private anchor(): Vec3 | undefined {
    const { session } = this.context;
    const { site, hero } = session;
    if (!offers(session, 'wire') || this.build.active || !canEnter(hero, Mode.Wire)) return undefined;
    return findAnchor(site.physics, chestOf(hero), directionOf(this.aim.yaw, this.aim.pitch));
  }

  /** In build mode a control that they share picks the material, though it keeps hold of a wire that is out. */
  private wantsWire(): boolean {
    const { controls, session } = this.context;
    const picksMaterial = this.build.active && controls.held('material') && session.hero.mode !== Mode.Wire;
    return controls.held('wire') && !picksMaterial;
  }

  private pickSlot(index: number): void {
    const { offer } = this.use;
    if (!offer && !this.build.active) return this.fight.castSlot(index);
    if (!offer) return this.build.choose(index);
    const option = offer.options.at(index);
    if (option) this.context.session.send(option.command);
  }
}
