import type { JSX } from 'preact';
import { countOf } from '#shared/combat/pouch.ts';
import { ITEM_IDS, type ItemId, ITEMS, LOB_IDS } from '#shared/content/items.ts';
import { MATERIAL_IDS, MATERIALS, type Purse } from '#shared/content/pieces.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { KeyHint } from '#client/hud/widgets/key.tsx';
import { FightPanel } from './fight-panel.tsx';

export function Inventory(): JSX.Element {
  const hasShop = useGame().watch.stage.value.abilities.includes('build');
  const help = `Break pots, crates and barrels to find more${hasShop ? ', or buy them here' : ''}.`;
  return (
    <FightPanel panel="inventory" title="Inventory" help={help}>
      <ul class="item-cards">
        {ITEM_IDS.map((item) => (
          <ItemCard key={item} item={item} hasShop={hasShop} />
        ))}
      </ul>
    </FightPanel>
  );
}

/** Its buttons are never disabled: they keep the focus, and the server says why it refuses. */
function ItemCard({ item, hasShop }: { item: ItemId; hasShop: boolean }): JSX.Element {
  const { session } = useGame();
  const { name, description, max, price, restores } = ITEMS[item];
  const count = countOf({ items: useHud().model.fight.items.value }, item);
  const thrownBy = LOB_IDS.find((id) => id === item);
  return (
    <li class="card item-card" data-empty={count === 0}>
      <span class="slot">
        <Icon name={item} />
        <span class="slot-cost">
          <span data-testid={`count-${item}`}>{count}</span>
          <small>/{max}</small>
        </span>
      </span>
      <strong>{name}</strong>
      <p class="card-text">{description}</p>
      {thrownBy && <KeyHint action={thrownBy}>Hold to aim</KeyHint>}
      {price && hasShop && <BuyButton item={item} price={price} isFull={count === max} />}
      {restores && (
        <button
          type="button"
          aria-label={`Drink: ${name}`}
          data-futile={count === 0}
          onClick={() => session.send({ type: 'useItem', item })}
        >
          Drink
        </button>
      )}
    </li>
  );
}

function BuyButton({ item, price, isFull }: { item: ItemId; price: Partial<Purse>; isFull: boolean }): JSX.Element {
  const { session, watch } = useGame();
  const materials = MATERIAL_IDS.filter((material) => price[material]);
  const isShort = materials.some((material) => watch.purse.value[material] < (price[material] ?? 0));
  return (
    <button
      type="button"
      data-futile={isShort || isFull}
      data-testid={`buy-${item}`}
      onClick={() => session.send({ type: 'buy', item })}
    >
      Buy <span class="spoken">{ITEMS[item].name} for</span>
      {materials.map((material) => (
        <span key={material} class={isShort ? 'key-hint tone-danger' : 'key-hint'}>
          {price[material]} <Icon name={material} label={MATERIALS[material].name} />
        </span>
      ))}
    </button>
  );
}
