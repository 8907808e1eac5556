import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { ITEMS, type PickupKind } from '#shared/content/items.ts';
import { SKILLS } from '#shared/content/skills.ts';
import type { GameEvent } from '#shared/net/events.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import type { Game } from '#client/hud/game/game.ts';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key } from '#client/hud/widgets/key.tsx';
import { NoticeList } from '#client/hud/widgets/notice-list.tsx';
import type { Callout, FightModel } from './fight-model.ts';

const FULL_VITALITY = 255;
const HOW = { press: 'Again', pause: 'After a pause', hold: 'Hold' } as const;
const WARDS: Readonly<Record<'parry' | 'guard' | 'dodge', Callout>> = {
  parry: { text: 'Parry', look: 'parry' },
  guard: { text: 'Guarded', look: 'plain' },
  dodge: { text: 'Dodged', look: 'plain' },
};

export function pickupName(kind: PickupKind, count: number): string {
  return kind === 'weapon' ? 'Shuriken and katana' : `${ITEMS[kind].name}${count > 1 ? ` × ${count}` : ''}`;
}

function hear(event: GameEvent, { session, messages }: Game, fight: FightModel): void {
  if (!('seat' in event) || event.seat !== session.me.seat) return;
  if (event.type === 'warded') fight.callouts.add(WARDS[event.by]);
  if (event.type === 'pickedUp')
    messages.toasts.add({ text: `+ ${pickupName(event.kind, event.count)}`, tone: 'good' });
}

/** What is said in the middle of the screen during a fight. It shows behind a menu too, since a click there can cast. */
export function FightNotes(): JSX.Element {
  const game = useGame();
  const { fight } = useHud().model;
  useLayoutEffect(() => {
    const { session, messages } = game;
    const stops = [
      session.on('event', (event) => hear(event, game, fight)),
      session.on('step', (event) => event.type === 'refused' && messages.refusal.add(REFUSALS[event.reason])),
    ];
    return () => stops.forEach((stop) => stop());
  }, [game, fight]);
  return (
    <>
      <NoticeList name="callouts" notices={fight.callouts}>
        {({ text, look }) => <p class={`callout-${look}`}>{text}</p>}
      </NoticeList>
      <div class="fight-notes">
        <CastBar />
        <ChainNote />
      </div>
    </>
  );
}

function CastBar(): JSX.Element | null {
  const cast = useHud().model.fight.cast.value;
  if (!cast) return null;
  const { name } = SKILLS[cast.skill];
  return (
    <div class="cast" data-testid="cast-bar">
      <p class="key-hint">
        <Icon name={cast.skill} /> {name}
      </p>
      <Bar look="progress" label={`Casting ${name}`} value={cast.share} max={1} />
    </div>
  );
}

function ChainNote(): JSX.Element | null {
  const chain = useHud().model.fight.chain.value;
  if (!chain) return null;
  return (
    <div class="ribbon chain" data-testid="chain" data-finisher={chain.next.length === 0}>
      <strong key={chain.name}>{chain.name}</strong>
      {chain.next.map(({ how, name, isOpen }) => (
        <span key={how} class="key-hint" data-open={isOpen}>
          <Key action="attack" /> <small>{HOW[how]}</small> {name}
        </span>
      ))}
    </div>
  );
}

export function EliteBar(): JSX.Element | null {
  const elite = useHud().model.fight.elite.value;
  if (!elite) return null;
  return (
    <div class="elite" data-testid="elite">
      <h2>{elite.name}</h2>
      <Bar look="health" label={`${elite.name}’s health`} value={elite.vitality} max={FULL_VITALITY} />
    </div>
  );
}
