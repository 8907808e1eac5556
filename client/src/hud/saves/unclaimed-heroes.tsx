import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { formatCount } from '#client/hud/game/wording.ts';
import { Choice } from '#client/hud/widgets/fields.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { MATERIAL_IDS, MATERIALS } from '#shared/content/pieces.ts';
import type { UnclaimedHero } from '#shared/net/saves.ts';
import { countOf } from './save-words.ts';

/** The heroes whose players are not here. The leader can hand each to someone who is. */
export function UnclaimedHeroes(): JSX.Element | null {
  const { watch, saves } = useGame();
  const picked = useSignal<number>();
  const { heroes } = saves.shelf.value;
  const people = watch.players.value.filter(({ bot }) => !bot);
  const receiver = people.find(({ seat }) => seat === picked.value) ?? people.at(-1);
  const mayGive = watch.me.value.role === 'leader';
  if (heroes.length === 0 || !receiver) return null;
  return (
    <section class="save-list" data-testid="unclaimed">
      <h3 class="caption">Heroes who wait for their players</h3>
      <ul>
        {heroes.map((hero) => (
          <li key={hero.key}>
            <bdi class="name">{hero.name}</bdi>
            <Belongings hero={hero} />
            {mayGive && (
              <button
                type="button"
                onClick={() => saves.send({ type: 'handOut', hero: hero.key, seat: receiver.seat })}
              >
                Give to <bdi class="name">{receiver === watch.me.value ? 'me' : receiver.name}</bdi>
              </button>
            )}
          </li>
        ))}
      </ul>
      {mayGive && people.length > 1 && (
        <Choice
          label="Give to"
          value={String(receiver.seat)}
          options={people.map(({ seat }) => String(seat))}
          nameOf={(seat) => people.find((person) => String(person.seat) === seat)?.name ?? ''}
          onChange={(seat) => (picked.value = Number(seat))}
        />
      )}
      <p class="muted">
        Each gets their own back by joining from the same browser. From another, the leader can hand it to them, in
        exchange for the one that they have.
      </p>
    </section>
  );
}

function Belongings({ hero: { purse, solar, kills } }: { hero: UnclaimedHero }): JSX.Element {
  const { abilities } = useGame().watch.stage.value;
  return (
    <span class="muted belongings">
      {abilities.includes('build') &&
        MATERIAL_IDS.map((material) => (
          <span key={material}>
            <Icon name={material} label={MATERIALS[material].name} /> {formatCount(purse[material])}
          </span>
        ))}
      {abilities.includes('towers') && (
        <span>
          <Icon name="solar" label="Solar" /> {formatCount(solar)}
        </span>
      )}
      {kills > 0 && <span>{countOf(kills, 'kill')}</span>}
    </span>
  );
}
