import { offers, type PlayContext, type Stop } from '#client/app/play/context.ts';
import type { ShoulderCamera } from '#client/app/play/shoulder-camera.ts';
import { showIfChanged } from '#client/hud/hud-model.ts';
import { settings } from '#client/settings/settings.ts';
import { Action } from '#shared/combat/action.ts';
import { cooldownTicks } from '#shared/combat/curse.ts';
import { bestTarget, type Outlook } from '#shared/combat/targeting.ts';
import { LOB_IDS, type LobId } from '#shared/content/items.ts';
import { SKILL_IDS, SKILLS } from '#shared/content/skills.ts';
import { TARGETING } from '#shared/content/targeting.ts';
import { anglesTo, type Vec3 } from '#shared/core/math.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import { Button, type Input } from '#shared/net/input.ts';
import { monsterId, slotOfMonster } from '#shared/net/monster-columns.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import { LOB_BUTTONS } from '#shared/player/abilities/items.ts';
import { chestOf } from '#shared/player/body.ts';
import { showElite, showHero } from './fight-readout.ts';
import { FocusLock } from './focus-lock.ts';
import { aimLineOf, pitchToReach } from './lob-aim.ts';

/** A skill that is asked for this near the end of its cooldown waits for it, and is not refused. */
const EARLY_TICKS = ticksOf(0.25);

/** Turns the fighting controls into inputs, picks their target, and tells the HUD how the fight stands. */
export class FightIntent {
  readonly focus = new FocusLock();
  /** The id of the monster that a skill would go for, or 0. */
  private target = 0;
  /** `Button`s that were pressed during a strike, which nothing can cut short. They are sent as it ends. */
  private waiting = 0;
  private focusedLobPitch = 0;
  private lastLookMs = performance.now();
  private readonly stops: Stop[];

  constructor(
    private readonly context: PlayContext,
    private readonly camera: ShoulderCamera,
    private readonly isBuilding: () => boolean,
  ) {
    const { controls } = context;
    this.stops = [
      controls.onPress('swap', () => (this.waiting |= isBuilding() ? 0 : Button.Swap)),
      controls.onPress('dodge', () => (this.waiting |= Button.Dodge)),
      controls.onPress('guard', () => (this.waiting |= Button.Guard)),
      controls.onPress('focus', () => this.toggleFocus()),
      controls.onPress('nextTarget', () => this.focus.shift(this.outlook, 'right')),
      controls.onPress('previousTarget', () => this.focus.shift(this.outlook, 'left')),
    ];
  }

  castSlot(index: number): void {
    const skill = settings.peek().skillBar.at(index);
    if (skill && offers(this.context.session, 'skills')) this.context.model.fight.asked.value = skill;
  }

  /** Call once the camera has moved, with the angles of the aim. */
  look(aim: { yaw: number; pitch: number }): void {
    const { session, model } = this.context;
    const { hero, monsters, site } = session;
    const nowMs = performance.now();
    if (hero.down || this.isBuilding()) this.focus.release();
    this.focus.follow(this.outlook, (nowMs - this.lastLookMs) / 1000);
    this.lastLookMs = nowMs;
    this.camera.lockedOn = this.focus.at;
    this.target = this.focus.target || this.looseTarget();

    const { fight } = model;
    showIfChanged(fight.target, this.target ? { id: this.target, isFocused: this.focus.target !== 0 } : undefined);
    showHero(fight, hero);
    showElite(fight, monsters, hero, this.focus.target);
    const { yaw, pitch } = this.focus.at ? { ...anglesTo(hero, this.focus.at), pitch: this.focusedLobPitch } : aim;
    fight.aimLine.value = this.inHand && aimLineOf(site.physics, this.inHand, chestOf(hero), yaw, pitch);
  }

  fill(input: Input): void {
    const { controls, session } = this.context;
    if (!session.hero.locked) {
      input.buttons |= this.waiting;
      this.waiting = 0;
    }
    if (controls.held('guard')) input.buttons |= Button.Guard;
    for (const item of LOB_IDS) if (controls.held(item)) input.buttons |= LOB_BUTTONS[item];
    input.target = this.target;
    input.skill = this.takeSkill();
    if (this.focus.at) this.aimAtFocus(input, this.focus.at);
  }

  dispose(): void {
    const { fight } = this.context.model;
    for (const stop of this.stops) stop();
    for (const shown of [fight.target, fight.aimLine, fight.elite, fight.asked]) shown.value = undefined;
  }

  private get outlook(): Outlook {
    const { site, monsters, hero } = this.context.session;
    const { shoulder, direction } = this.camera;
    return { physics: site.physics, monsters, from: shoulder, direction, sightFrom: chestOf(hero) };
  }

  private get inHand(): LobId | undefined {
    const { action, actionKey } = this.context.session.hero;
    return action === Action.Aim ? LOB_IDS[actionKey] : undefined;
  }

  private toggleFocus(): void {
    if (!offers(this.context.session, 'focus') || this.isBuilding()) return;
    const hadTarget = this.focus.target !== 0;
    this.focus.toggle(this.outlook);
    if (!hadTarget && !this.focus.target)
      this.context.model.fight.callouts.add({ text: REFUSALS.noTarget, look: 'plain' });
  }

  /** With no focus: the one that a cast began on, or else the best near the crosshair. */
  private looseTarget(): number {
    const { hero, monsters } = this.context.session;
    const marked = slotOfMonster(monsters, this.target);
    if (hero.action === Action.Cast && marked >= 0) return this.target;
    const isWanted = settings.peek().skillBar.some((skill) => skill && SKILLS[skill].needsTarget);
    if (!isWanted || !offers(this.context.session, 'skills') || hero.down || this.isBuilding()) return 0;
    const slot = bestTarget(this.outlook, TARGETING.crosshair, marked);
    return slot < 0 ? 0 : monsterId(monsters, slot);
  }

  private takeSkill(): number {
    const { hero } = this.context.session;
    const { asked } = this.context.model.fight;
    const skill = asked.peek();
    if (!skill) return 0;
    const cooling = cooldownTicks(hero, skill);
    if (hero.locked || (cooling > 0 && cooling <= EARLY_TICKS)) return 0;
    asked.value = undefined;
    return SKILL_IDS.indexOf(skill) + 1;
  }

  private aimAtFocus(input: Input, at: Vec3): void {
    const { site, hero } = this.context.session;
    const { yaw, pitch } = anglesTo(chestOf(hero), at);
    const item = this.inHand ?? LOB_IDS.find((each) => this.context.controls.held(each));
    if (item) this.focusedLobPitch = pitchToReach(site.physics, item, chestOf(hero), at);
    input.buttons |= Button.Focus;
    input.aimYaw = yaw;
    input.aimPitch = this.inHand ? this.focusedLobPitch : pitch;
  }
}
