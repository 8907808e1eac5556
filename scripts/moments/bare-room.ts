import { Wire } from '#server/bench/wire.ts';
import { Broadcaster, createGameState } from '#server/room/broadcast.ts';
import { type BakedLevels, Party } from '#server/room/party.ts';
import { addPiece } from '#server/sim/building/pieces.ts';
import type { Member } from '#server/sim/party/player.ts';
import { type Plan, planAt } from '#shared/build/grid.ts';
import type { StageId } from '#shared/content/stages.ts';
import { vec3 } from '#shared/core/math.ts';
import { TICKS_PER_PATCH } from '#shared/core/ticks.ts';

/** Decks lie above the town's roofs, this many cells each way, with a storey between one and the next. */
const DECK = { side: 25, storey: 6 } as const;

/** Floors and walls in turn, which all touch one another and nothing else. */
export function planDecks(pieces: number): Plan[] {
  const { side, storey } = DECK;
  const half = Math.floor(side / 2);
  return Array.from({ length: pieces }, (_, index) => {
    const cell = Math.floor(index / 2);
    const [x, z, deck] = [cell % side, Math.floor(cell / side) % side, Math.floor(cell / side ** 2)];
    return planAt(vec3(x - half, storey + deck, z - half), index % 2 === 0 ? 'floor' : 'wall');
  });
}

/** A room with its leader in it, which does all that a real one does but write to sockets. */
export class BareRoom {
  readonly party: Party;
  readonly leader: Member;
  private readonly state = createGameState();
  private readonly wire = new Wire(this.state);
  private readonly broadcaster = new Broadcaster(this.state, () => this.wire.sendPatch());

  constructor(levels: BakedLevels, stage: StageId, seed: number, identity = 'Leader') {
    this.party = new Party({ levels, dev: true, creatorIdentity: identity, password: '', stage, seed });
    this.leader = this.join('Leader', identity);
  }

  join(name: string, identity = name): Member {
    const member = this.party.join({ id: name, identity, name, inputs: { next: () => undefined } });
    this.wire.sendFullState();
    this.broadcaster.add(
      member,
      this.wire.outlet(() => undefined),
    );
    return member;
  }

  /** Plays until it has sent so many patches. */
  play(patches = 1): void {
    for (let tick = 1; tick <= patches * TICKS_PER_PATCH; tick++) {
      this.party.step();
      if (tick % TICKS_PER_PATCH === 0) this.broadcaster.broadcast(this.party.world, this.party);
    }
  }

  start(): void {
    this.leader.loading = false;
    this.party.command(this.leader, { type: 'start' });
  }

  /** The first piece holds up all the others. */
  build(plans: readonly Plan[]): void {
    for (const [index, plan] of plans.entries())
      addPiece(this.party.world, plan, this.leader.identity, 1).grounded = index === 0;
  }
}
