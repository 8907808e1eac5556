import type { ComponentChildren, JSX } from 'preact';
import type { Notices } from '#client/hud/game/notices.ts';

interface NoticeListProps<Content> {
  /** Both the class and the test id. */
  readonly name: string;
  readonly notices: Notices<Content>;
  readonly children: (content: Content) => ComponentChildren;
}

/** Fades each notice in and out over its life, and has screen readers announce it. */
export function NoticeList<Content>({ name, notices, children }: NoticeListProps<Content>): JSX.Element {
  return (
    <div class={name} data-testid={name} aria-live="polite" style={{ '--life': `${notices.seconds}s` }}>
      {notices.list.value.map(({ id, content }) => (
        <div class="notice" key={id}>
          {children(content)}
        </div>
      ))}
    </div>
  );
}
