import { z } from 'zod';
import { browserIdentity, tabIdentity } from '#server/room/seats.ts';
import { digestOf } from '#server/room/secrets.ts';
import type { Visitor } from '#server/room/visitor.ts';
import { deedsOf, type Member, playerAt } from '#server/sim/party/player.ts';
import { ledgersOf, swapHeroes } from '#server/sim/saving/heroes.ts';
import { MAX_PLAYERS } from '#shared/content/hero.ts';
import { ticksOf } from '#shared/core/ticks.ts';
import type { Refusal } from '#shared/net/refusals.ts';
import type { SaveCommand, SavedSkillBar, Shelf, UnclaimedHero } from '#shared/net/saves.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { reasonOf } from './database.ts';
import type { Keeper } from './keeper.ts';
import { isPerson, SaveFault, SkillBarSchema } from './save-format.ts';

const name = z.string().max(32);

export const SaveCommandSchema: z.ZodType<SaveCommand> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('goBack'), name }),
  z.object({ type: z.literal('handOut'), hero: name, seat: z.int().min(0).lt(MAX_PLAYERS) }),
  z.object({ type: z.literal('skillBar'), bar: SkillBarSchema }),
]);

const SHELF_TICKS = ticksOf(0.25);
/** Those who have done the most. */
const SHOWN_HEROES = 24;

/** What a room's players see of its saves, and what they may do with them. */
export class Steward {
  private readonly keeper: Keeper;
  /** Those who have come by a resume link, and have yet to be sent their hero's skill bar. */
  private readonly heirs = new Set<string>();
  /** By identity: what clients know a hero by. */
  private readonly keys = new Map<string, string>();
  private ticks = 0;

  constructor(keeper: Keeper) {
    this.keeper = keeper;
  }

  /** Call after each of the party's steps. */
  tick(): void {
    this.keeper.tick();
    if (++this.ticks % SHELF_TICKS === 0) this.show();
  }

  show(): void {
    const { party, scribe, warning, isFresh } = this.keeper;
    const { written, dawns, trouble } = scribe;
    const shelf: Shelf = { written, trouble: trouble || warning, isFresh, dawns, heroes: this.unclaimed() };
    party.shelf = JSON.stringify(shelf);
  }

  /** Carries out a well-formed command, or tells its sender why not. */
  async command(member: Member, command: SaveCommand): Promise<void> {
    if (command.type === 'skillBar') return this.keepSkillBar(member, command.bar);
    const { party } = this.keeper;
    // Either would let a stand-in take down others' work.
    if (member.role !== 'leader') return party.refuse(member, 'notLeader');
    const refusal = command.type === 'goBack' ? await this.goBack(command.name) : this.handOut(command);
    if (refusal) party.refuse(member, refusal);
    this.show();
  }

  /** Makes a visitor with a good resume link the leader. With no hero of their own, they get the last leader's. */
  async redeem({ identity, resumeKey }: Visitor): Promise<void> {
    const { party, storage, code } = this.keeper;
    if (!resumeKey || party.making !== undefined) return;
    const isGood = await storage.saves.spendLink(code, resumeKey).catch((error: unknown) => {
      storage.log.error({ reason: reasonOf(error) }, 'resume link unreadable');
    });
    if (!isGood) return;
    const [former, heir] = [tabIdentity(party.seats.creatorIdentity, 0), tabIdentity(identity, 0)];
    party.seats.crown(identity);
    storage.log.info('resume link used');
    if (ledgersOf(party.world).some(([owner]) => owner === heir)) return;
    if (party.world.players.some(({ member }) => member.identity === former) || former === heir) return;
    this.swap(former, heir);
    this.heirs.add(heir);
  }

  private keepSkillBar(member: Member, bar: SavedSkillBar): void {
    if (this.heirs.delete(member.identity) && this.sendSkillBar(member)) return;
    const { hands, door } = this.keeper;
    hands.setSkillBar(member.identity, bar, (identity) => door.known.secondsOf(browserIdentity(identity)));
  }

  /** Whether their hero has one. */
  private sendSkillBar({ identity, seat }: Member): boolean {
    const { hands, party } = this.keeper;
    const bar = hands.skillBarOf(identity);
    if (bar) party.world.notices.push({ to: seat, event: { type: 'skillBar', bar } });
    return bar !== undefined;
  }

  private async goBack(dawn: string): Promise<Refusal | undefined> {
    const { keeper } = this;
    const { party, scribe, storage, code } = keeper;
    if (!scribe.dawns.some((each) => each.name === dawn)) return 'noSave';
    const save = await storage.saves.open(code, dawn).catch((error: unknown) => {
      storage.log.error({ save: dawn, fault: reasonOf(error) }, 'save refused');
      keeper.warning = `Save ${dawn} ${error instanceof SaveFault ? error.message : 'cannot be read right now'}.`;
    });
    if (!save) return 'noSave';
    if (party.making !== undefined || keeper.isClosed) return 'wrongPhase';
    await keeper.goBack(save);
    return undefined;
  }

  private handOut({ hero, seat }: { hero: string; seat: number }): Refusal | undefined {
    const { party, hands } = this.keeper;
    const { world } = party;
    if (!isUnderWay(world) || party.making !== undefined || hands.isFull) return 'wrongPhase';
    const away = [...world.departed.keys()].find((identity) => this.keys.get(identity) === hero);
    const receiver = playerAt(world, seat)?.member;
    if (!away) return 'noHero';
    if (!receiver || receiver.bot) return 'noPlayer';
    const name = world.departed.get(away)?.kept?.name ?? '';
    this.swap(away, receiver.identity);
    this.sendSkillBar(receiver);
    world.notices.push({ event: { type: 'heroHanded', seat, name } });
    return undefined;
  }

  private swap(away: string, receiver: string): void {
    swapHeroes(this.keeper.party.world, away, receiver);
    this.keeper.hands.swap(away, receiver);
  }

  private unclaimed(): UnclaimedHero[] {
    const { party, code } = this.keeper;
    const { departed } = party.world;
    for (const identity of this.keys.keys()) if (!departed.has(identity)) this.keys.delete(identity);
    if (!isUnderWay(party.world)) return [];
    return [...departed]
      .filter(([identity]) => isPerson(identity))
      .toSorted(([, a], [, b]) => deedsOf(b) - deedsOf(a))
      .slice(0, SHOWN_HEROES)
      .map(([identity, { kept, purse, solar, kills }]) => {
        const key = this.keys.get(identity) ?? digestOf(code + identity).slice(0, 10);
        this.keys.set(identity, key);
        return { key, name: kept?.name ?? '', purse, solar: Math.floor(solar), kills };
      });
  }
}
