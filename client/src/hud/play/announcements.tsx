import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { HERO } from '#shared/content/hero.ts';
import { useGame } from '#client/hud/context.ts';
import { Icon } from '#client/hud/widgets/icon.tsx';
import { NoticeList } from '#client/hud/widgets/notice-list.tsx';

const LOW_HEALTH = HERO.health * 0.3;

export function Announcements(): JSX.Element {
  const { messages } = useGame();
  return (
    <>
      <NoticeList name="wave-news" notices={messages.waveNews}>
        {({ title, detail, tone }) => (
          <p class={`ribbon tone-${tone}`}>
            <Icon name={tone === 'danger' ? 'horn' : 'check'} />
            <strong>{title}</strong> <span>{detail}</span>
          </p>
        )}
      </NoticeList>
      <NoticeList name="checkpoint-news" notices={messages.checkpoint}>
        {(name) => (
          <p class="ribbon tone-good">
            <Icon name="flag" />
            <strong>Checkpoint</strong> <span>{name}</span>
          </p>
        )}
      </NoticeList>
      <NoticeList name="headline" notices={messages.headline}>
        {({ title, detail, tone }) => (
          <>
            <h2 class={`tone-${tone}`}>{title}</h2>
            <p>{detail}</p>
          </>
        )}
      </NoticeList>
      <NoticeList name="area-name" notices={messages.area}>
        {(name) => <p class="ribbon">{name}</p>}
      </NoticeList>
    </>
  );
}

export function Toasts(): JSX.Element {
  const { messages } = useGame();
  return (
    <>
      <NoticeList name="toasts" notices={messages.toasts}>
        {({ text, tone }) => <p class={`tone-${tone}`}>{text}</p>}
      </NoticeList>
      <NoticeList name="refusal" notices={messages.refusal}>
        {(reason) => <p class="ribbon tone-danger">{reason}</p>}
      </NoticeList>
    </>
  );
}

/** Colour at the edges of the screen: always a little shade, and red for harm. A fall blacks it all out. */
export function Vignettes(): JSX.Element {
  const { messages, watch } = useGame();
  const isLow = useComputed(() => watch.me.value.health < LOW_HEALTH).value;
  return (
    <>
      <div class="vignette" />
      {isLow && <div class="vignette vignette-low" />}
      {messages.nexusAlarm.list.value.length > 0 && <div class="vignette vignette-alarm" />}
      {messages.fall.list.value.map(({ id }) => (
        <div key={`fall ${id}`} class="vignette vignette-fall" />
      ))}
      {messages.wound.list.value.map(({ id }) => (
        <div key={id} class="vignette vignette-wound" />
      ))}
    </>
  );
}
