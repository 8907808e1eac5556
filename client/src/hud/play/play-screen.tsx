import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { BossBar, BossNotes } from '#client/hud/boss/boss-bar.tsx';
import { useGame, useHud } from '#client/hud/context.ts';
import { HostNotices } from '#client/hud/door/host-notices.tsx';
import { EliteBar, FightNotes } from '#client/hud/fight/fight-notes.tsx';
import { usePanelKeys } from '#client/hud/fight/fight-panel.tsx';
import { Inventory } from '#client/hud/fight/inventory.tsx';
import { SkillMenu } from '#client/hud/fight/skill-menu.tsx';
import { isDown } from '#client/hud/game/views.ts';
import { EscapeMenu } from '#client/hud/menus/escape-menu.tsx';
import { Lobby } from '#client/hud/menus/lobby.tsx';
import { Results } from '#client/hud/menus/results.tsx';
import { SaveTrouble } from '#client/hud/saves/save-notices.tsx';
import { Signs } from '#client/hud/signs/signs.tsx';
import { SpectatorBar } from '#client/hud/spectator/spectator-bar.tsx';
import { TowerPanel } from '#client/hud/towers/tower-panel.tsx';
import { ActionBar } from './action-bar.tsx';
import { Aim } from './aim.tsx';
import { Announcements, Toasts, Vignettes } from './announcements.tsx';
import { Chat } from './chat.tsx';
import { Disconnected, DownScreen, Interruption } from './interruptions.tsx';
import { Intro } from './intro.tsx';
import { LinkWarning } from './link-warning.tsx';
import { LargeMap, Minimap } from './maps.tsx';
import { PhaseBar } from './phase-bar.tsx';
import { Team } from './team.tsx';
import { PurseSlots, Vitals } from './vitals.tsx';

function HeroReadouts({ menu }: { menu: string }): JSX.Element {
  const { watch } = useGame();
  const amDown = useComputed(() => isDown(watch.me.value)).value;
  return (
    <>
      <Vitals />
      {watch.stage.value.bindings.includes('building') && <PurseSlots />}
      <Signs isPaused={menu !== 'none'} />
      <FightNotes />
      {menu === 'none' && <BossNotes />}
      {amDown && menu !== 'skills' ? <DownScreen /> : <ActionBar />}
      {menu === 'none' && !amDown && <Aim />}
      {menu === 'none' && <TowerPanel />}
    </>
  );
}

export function PlayScreen(): JSX.Element | null {
  const { model, controls } = useHud();
  const { session, watch } = useGame();
  const phase = useComputed(() => watch.run.value.phase).value;
  const status = watch.status.value;
  const abilities = session.isSpectating ? [] : watch.stage.value.abilities;
  usePanelKeys(abilities.includes('skills'), abilities.includes('items') && phase !== 'lobby');
  if (status.kind === 'closed') return <Disconnected message={status.message} />;
  if (model.editor.value === 'open') return null;
  if (model.intro.value) return <Intro />;

  const isOver = phase === 'won' || phase === 'lost';
  const freeMenu = model.fight.panel.value ?? (phase === 'lobby' ? 'lobby' : 'escape');
  const menu = isOver ? 'results' : controls.locked.value ? 'none' : freeMenu;
  return (
    <div class="play" data-testid="play" data-phase={phase} data-menu={menu}>
      <Vignettes />
      <div class="readouts">
        <Team />
        <div class="top-middle">
          <PhaseBar />
          <LinkWarning />
          <EliteBar />
          <BossBar />
          <Announcements />
        </div>
        <Minimap />
        {session.isSpectating ? <SpectatorBar /> : <HeroReadouts menu={menu} />}
        <LargeMap />
      </div>
      {menu === 'lobby' && <Lobby />}
      {menu === 'escape' && <EscapeMenu />}
      {menu === 'skills' && <SkillMenu />}
      {menu === 'inventory' && <Inventory />}
      {menu === 'results' && <Results />}
      <Toasts />
      <Chat isDocked={menu !== 'none'} />
      <HostNotices />
      <Interruption />
      <SaveTrouble />
    </div>
  );
}
