import { useSignal } from '@preact/signals';
import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { SEAT_COLOURS } from '#shared/content/hero.ts';
import { MAX_CHAT_LENGTH } from '#shared/net/commands.ts';
import { useGame, useHud } from '#client/hud/context.ts';
import { focusOnMount } from '#client/hud/widgets/focus.ts';

/** In play, the chat key opens a line to type in and the pointer stays locked. Beside a menu, the line is always there. */
export function Chat({ isDocked }: { isDocked: boolean }): JSX.Element {
  const { controls } = useHud();
  const { session, messages } = useGame();
  const isOpen = useSignal(false);
  const close = (): void => void (isOpen.value = false);
  useLayoutEffect(() => {
    isOpen.value = false;
    return controls.onPress('chat', () => (isOpen.value = true));
  }, [controls, isOpen, isDocked]);

  const keyDown = (event: TargetedKeyboardEvent<HTMLInputElement>): void => {
    const input = event.currentTarget;
    if (event.isComposing) return;
    if (event.key === 'Tab' && !isDocked) event.preventDefault();
    if (event.key === 'Escape') close();
    if (event.key !== 'Enter' || event.repeat) return;
    const text = input.value.trim();
    if (text) session.send({ type: 'chat', text });
    input.value = '';
    close();
  };
  // A gamepad's keyboard takes the focus while it types here.
  const blur = (): void => (controls.pad.menus.typingIn.peek() ? undefined : close());
  const line = { 'aria-label': 'Chat', placeholder: 'Say something', maxLength: MAX_CHAT_LENGTH, onKeyDown: keyDown };

  return (
    <section class="chat" data-open={isOpen.value || isDocked}>
      <div class="chat-log" role="log" aria-label="Chat messages" data-testid="chat-log">
        {messages.chat.list.value.map(({ id, content: { seat, name, text } }) => (
          <p key={id}>
            <bdi style={{ color: SEAT_COLOURS[seat] }}>{name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      {isDocked && <input {...line} autocomplete="off" />}
      {!isDocked && isOpen.value && <input {...line} autocomplete="off" ref={focusOnMount} onBlur={blur} />}
    </section>
  );
}
