import type { JSX } from 'preact';
import { useGame } from '#client/hud/context.ts';
import { NoticeList } from '#client/hud/widgets/notice-list.tsx';
import './door.css';

/** What the server's host has to say to everyone. It lies over the menus too. */
export function HostNotices(): JSX.Element {
  return (
    <NoticeList name="host-notices" notices={useGame().messages.fromHost}>
      {(text) => (
        <p class="panel">
          <span class="caption">From the server</span>
          <bdi>{text}</bdi>
        </p>
      )}
    </NoticeList>
  );
}
