import type { JSX } from 'preact';
import { useGame, useHud } from '#client/hud/context.ts';
import { formatCount } from '#client/hud/game/wording.ts';
import type { UseOption } from '#client/hud/hud-model.ts';
import { Bar } from '#client/hud/widgets/bar.tsx';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key, KeyHint } from '#client/hud/widgets/key.tsx';
import { SLOT_ACTIONS } from '#client/input/actions.ts';
import { towerFullHealth } from '#shared/build/tower-figures.ts';
import { AIM_MODE_NAMES, TOWER_TIERS, TOWERS } from '#shared/content/towers.ts';
import { REFUSALS } from '#shared/net/refusals.ts';
import { factsOf } from './tower-facts.ts';
import type { TowerView } from './tower-watch.ts';
import './towers.css';

/** Floats beside the tower under the crosshair, and opens with the use key. `placeTowerPanel` keeps it there. */
export function TowerPanel(): JSX.Element | null {
  const { model } = useHud();
  const { towers } = useGame();
  const menu = model.useMenu.value;
  const prompt = model.build.value ? undefined : model.prompt.value;
  const slot = menu ? menu.tower : prompt?.type === 'tower' ? prompt.slot : undefined;
  const tower = slot === undefined ? undefined : towers.standing.value.get(slot);
  if (!tower) return null;
  const { name, weapon } = TOWERS[tower.kind];
  const hold = (element: HTMLElement | null): void => {
    towers.panel = element ? { element, slot: tower.slot } : undefined;
  };
  return (
    <section ref={hold} class="panel tower-panel" data-testid="tower-panel" data-tier={tower.tier} aria-label={name}>
      <header>
        <Icon name={`${tower.kind}Tower`} />
        <h2>{name}</h2>
        <TierPips tier={tower.tier} />
      </header>
      <Bar look="target" label={`${name} health`} value={tower.health} max={towerFullHealth(tower)} />
      {menu ? (
        <>
          <Facts tower={tower} />
          <Options options={menu.options} />
        </>
      ) : (
        <p class="tower-hint">
          <KeyHint action="use">Work on it</KeyHint>
          {weapon && <span class="muted">{AIM_MODE_NAMES[tower.mode]}</span>}
        </p>
      )}
    </section>
  );
}

function TierPips({ tier }: { tier: number }): JSX.Element {
  return (
    <span class="tier-pips" role="img" aria-label={`Tier ${tier + 1} of ${TOWER_TIERS.length}`}>
      {TOWER_TIERS.map((_, pip) => (
        <i key={pip} data-lit={pip <= tier} />
      ))}
    </span>
  );
}

/** Each figure, and what the next tier would make it. */
function Facts({ tower }: { tower: TowerView }): JSX.Element {
  const builder = useGame().watch.players.value.find(({ seat }) => seat === tower.builder);
  const next = tower.tier + 1 < TOWER_TIERS.length ? factsOf({ kind: tower.kind, tier: tower.tier + 1 }) : [];
  const { weapon, blurb } = TOWERS[tower.kind];
  return (
    <>
      <p class="tower-blurb muted">{blurb}</p>
      <dl>
        {factsOf(tower).map(({ name, value }, index) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value} {next.length > 0 && <span class="tone-good">› {next[index].value}</span>}
            </dd>
          </div>
        ))}
        {weapon && (
          <div>
            <dt>Kills</dt>
            <dd>{formatCount(tower.kills)}</dd>
          </div>
        )}
        {builder && (
          <div>
            <dt>Built by</dt>
            <dd>
              <bdi>{builder.name}</bdi>
            </dd>
          </div>
        )}
      </dl>
    </>
  );
}

function Options({ options }: { options: readonly UseOption[] }): JSX.Element {
  return (
    <ul>
      {options.map(({ label, detail, refusal }, index) => (
        <li key={label} data-refused={refusal !== undefined} data-testid={`tower-${label.toLowerCase()}`}>
          <Key action={SLOT_ACTIONS[index]} />
          <span>{label}</span>
          <small>{refusal === 'needSolar' ? `Needs ${detail}` : refusal ? REFUSALS[refusal] : detail}</small>
        </li>
      ))}
    </ul>
  );
}
