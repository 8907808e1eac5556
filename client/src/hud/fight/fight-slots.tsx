import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { countOf } from '#shared/combat/pouch.ts';
import { ITEMS, LOB_IDS } from '#shared/content/items.ts';
import { Weapon } from '#shared/content/weapons.ts';
import { useHud } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { Key } from '#client/hud/widgets/key.tsx';
import { Slot } from '#client/hud/widgets/slot.tsx';

/** The weapon in hand, with the other tucked behind it. */
export function WeaponSlots(): JSX.Element {
  const weapon = useHud().model.fight.weapon.value;
  if (weapon === Weapon.None) return <Slot icon="padlock" name="Unarmed" action="attack" isShort />;
  const isKatana = weapon === Weapon.Katana;
  return (
    <Slot icon={isKatana ? 'katana' : 'shuriken'} name={isKatana ? 'Katana' : 'Shuriken'} action="attack" isChosen>
      <span class="slot spare-weapon">
        <Key action="swap" />
        <Icon name={isKatana ? 'shuriken' : 'katana'} />
      </span>
    </Slot>
  );
}

export function ItemSlots(): JSX.Element {
  const items = useHud().model.fight.items.value;
  return (
    <>
      {LOB_IDS.map((item, index) => {
        const count = countOf({ items }, item);
        const { name } = ITEMS[item];
        return (
          <Slot
            key={item}
            icon={item}
            name={name}
            action={item}
            cost={count}
            isShort={count === 0}
            isApart={index === 0}
          />
        );
      })}
    </>
  );
}

export function GuardSlot(): JSX.Element {
  const guard = useHud().model.fight.guard.value;
  return <Slot icon="guard" name="Guard" action="guard" isChosen={guard === 'parry'} isReady={guard === 'guard'} />;
}

export function FocusSlot(): JSX.Element {
  const { target } = useHud().model.fight;
  const isFocused = useComputed(() => target.value?.isFocused ?? false).value;
  return <Slot icon="focus" name="Focus" action="focus" isChosen={isFocused} />;
}
