import { NIGHTS } from '#shared/content/defense.ts';
import { ELITES, MONSTERS } from '#shared/content/monsters.ts';
import { nightAfter } from '#shared/content/nights.ts';
import { STAGES } from '#shared/content/stages.ts';
import type { EventOf, GameEvent } from '#shared/net/events.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import type { Checkpoint } from '#shared/world/route.ts';
import { Notices } from './notices.ts';
import { actingLeader, type PlayerView, type RoomView, type RunView } from './views.ts';
import { capitalise, describeGain, describeSides, formatPlace, formatTime, listOf } from './wording.ts';

export type Tone = 'plain' | 'good' | 'danger' | 'night';

export interface Headline {
  readonly title: string;
  readonly detail: string;
  readonly tone: Tone;
}

export interface Toast {
  readonly text: string;
  readonly tone: Tone;
}

const CHAT_HISTORY = 40;

/** Puts what happens into words, each in the place on screen that suits its weight. */
export class Messages {
  readonly headline: Notices<Headline> = new Notices(1, 4);
  readonly waveNews: Notices<Headline> = new Notices(1, 7);
  /** The name of the checkpoint that the player has just reached. */
  readonly checkpoint: Notices<string> = new Notices(1, 3.5);
  readonly fall: Notices<true> = new Notices(1, 1.2);
  readonly area: Notices<string> = new Notices(1, 3.5);
  readonly refusal: Notices<string> = new Notices(1, 2);
  readonly nexusAlarm: Notices<true> = new Notices(1, 3);
  /** The damage that the player just took. */
  readonly wound: Notices<number> = new Notices(1, 0.6);
  readonly fromHost: Notices<string> = new Notices(2, 15);
  readonly toasts: Notices<Toast> = new Notices(5, 5);
  readonly chat: Notices<EventOf<'chat'>> = new Notices(CHAT_HISTORY, Infinity);

  hear(event: GameEvent, players: readonly PlayerView[], mySeat: number, checkpoints: readonly Checkpoint[]): void {
    const nameOf = (seat: number): string => players.find((player) => player.seat === seat)?.name ?? 'Someone';
    switch (event.type) {
      case 'waveWarning':
        return this.waveNews.add({ title: `Wave ${event.wave}`, detail: describeWave(event), tone: 'danger' });
      case 'waveCleared':
        return this.waveNews.add({ title: `Wave ${event.wave}`, detail: 'Cleared', tone: 'good' });
      case 'allClear':
        return this.headline.add({ title: 'All clear', detail: 'The last wave is over', tone: 'good' });
      case 'refused':
      case 'placeRefused':
        return this.refusal.add(REFUSALS[event.reason]);
      case 'solar':
        return this.toast(`+${event.amount} Solar${event.from < 0 ? '' : ` from ${nameOf(event.from)}`}`, 'good');
      case 'income':
        return this.hearIncome(event, nameOf(event.from));
      case 'announcement':
        return this.fromHost.add(event.text);
      case 'chat':
        return this.chat.add(event);
      case 'playerHurt':
        if (event.seat === mySeat) this.wound.add(event.damage);
        return;
      case 'playerDown':
        if (event.seat !== mySeat) this.toast(`${nameOf(event.seat)} is down`, 'danger');
        return;
      case 'playerUp':
        if (event.by >= 0) this.toast(`${nameOf(event.by)} revived ${nameOf(event.seat)}`, 'good');
        return;
      case 'piecesGone':
        if (event.fate === 'collapsed') this.toast(`Collapse: ${event.plans.length} lost their support`, 'danger');
        return;
      case 'checkpoint':
        return this.hearCheckpoint(
          checkpoints[event.index]?.name,
          event.seat === mySeat ? undefined : nameOf(event.seat),
        );
      case 'fell':
        if (event.seat === mySeat) this.fall.add(true);
        return this.toast(
          event.seat === mySeat ? 'You fell: back to the checkpoint' : `${nameOf(event.seat)} fell`,
          'plain',
        );
      case 'finished':
        return this.hearFinish(event, event.seat === mySeat ? undefined : nameOf(event.seat));
      default:
    }
  }

  compareRuns(before: RunView, after: RunView, room: RoomView): void {
    if (after.run !== before.run) {
      for (const stale of [this.headline, this.waveNews, this.checkpoint, this.nexusAlarm]) stale.clear();
    } else if (after.nexusHealth < before.nexusHealth) {
      this.nexusAlarm.add(true);
    }
    if (after.phase === before.phase || STAGES[room.stage].rules !== 'nights') return;
    const nightsLeft = NIGHTS[room.length] - after.day + 1;
    if (after.phase === 'night') {
      const { name } = nightAfter(after.day);
      const detail = nightsLeft === 1 ? `${name}. Hold until the last dawn` : name;
      this.headline.add({ title: 'Night falls', detail, tone: 'night' });
    } else if (after.phase === 'day' && before.phase === 'night') {
      const toGo = nightsLeft === 1 ? 'One night to go' : `${nightsLeft} nights to go`;
      const detail = Number.isFinite(nightsLeft) ? toGo : `Night ${before.day} survived`;
      this.headline.add({ title: 'Dawn', detail, tone: 'plain' });
    }
  }

  compareParties(before: readonly PlayerView[], after: readonly PlayerView[]): void {
    for (const player of after) {
      const was = before.find(({ source }) => source === player.source);
      if (!was) this.toast(`${player.name} joined`, 'plain');
      else if (was.connected !== player.connected) {
        this.toast(`${player.name} ${player.connected ? 'is back' : 'lost the connection'}`, 'plain');
      }
    }
    for (const player of before) {
      if (!after.some(({ source }) => source === player.source)) this.toast(`${player.name} left`, 'plain');
    }
    const leader = actingLeader(after);
    if (leader && leader.source !== actingLeader(before)?.source) this.toast(`${leader.name} leads the party`, 'plain');
  }

  /** `teammate` is undefined for the player's own, here and below. */
  private hearCheckpoint(name: string | undefined, teammate: string | undefined): void {
    if (name === undefined) return;
    if (teammate === undefined) this.checkpoint.add(name);
    else this.toast(`${teammate} reached ${name}`, 'plain');
  }

  private hearFinish({ ticks, place }: EventOf<'finished'>, teammate: string | undefined): void {
    const result = `${formatPlace(place)} in ${formatTime(ticks)}`;
    if (teammate === undefined) this.headline.add({ title: 'Finished', detail: result, tone: 'good' });
    else this.toast(`${teammate} finished ${result}`, 'good');
  }

  private hearIncome({ source, from, gain }: EventOf<'income'>, giver: string): void {
    const origins = { prop: '', dawn: ' at dawn', gift: from < 0 ? '' : ` from ${giver}`, refund: ' refunded' };
    const amounts = describeGain(gain);
    if (amounts) this.toast(`+${amounts}${origins[source]}`, 'good');
  }

  private toast(text: string, tone: Tone): void {
    this.toasts.add({ text, tone });
  }
}

function describeWave({ kinds, sides, elites = [] }: EventOf<'waveWarning'>): string {
  const monsters = listOf(kinds.map((kind) => `${MONSTERS[kind].name.toLowerCase()}s`));
  const leaders = elites.length > 0 ? `, led by ${listOf(elites.map((id) => ELITES[id].name))}` : '';
  return `${capitalise(monsters)} from ${describeSides(sides)}${leaders}`;
}
