import { render } from 'preact';
import type { PlayContext, Stop } from '#client/app/play/context.ts';
import type { Director, Play } from '#client/app/play/play.ts';
import { HudContext } from '#client/hud/context.ts';
import { Layer } from '#client/hud/overlay/layer.ts';
import { Projector } from '#client/hud/overlay/projector.ts';
import { isUnderWay } from '#shared/net/state.ts';
import { paintEditorMarks } from './editor-marks.ts';
import { EditorScreen } from './editor-screen.tsx';
import { Editor } from './editor.ts';
import './editor.css';

function direct(editor: Editor, { scene }: PlayContext, marks: Layer): Director {
  const projector = new Projector();
  return {
    get shot() {
      return editor.camera.shot;
    },
    sections: editor.sections,
    steer: (look, dt) => editor.camera.steer(look, dt),
    annotate(): void {
      projector.aim(scene.stage.camera, marks.width, marks.height);
      paintEditorMarks(marks.begin(), projector, editor);
    },
  };
}

/** Lays the editor over the game. Returns the way to take it down. */
export function openEditor(context: PlayContext, play: Play): Stop {
  const { model, controls, session } = context;
  const editor = new Editor(context, play);
  const canvas = Object.assign(document.createElement('canvas'), { className: 'editor-marks', ariaHidden: 'true' });
  const page = Object.assign(document.createElement('div'), { className: 'hud' });
  document.getElementById('hud')?.append(canvas, page);
  const marks = new Layer(canvas);
  const resizing = new ResizeObserver(() => marks.fit());
  resizing.observe(canvas);
  const director = direct(editor, context, marks);
  const stops = [
    model.editor.subscribe((mode) => {
      play.director = mode === 'open' ? director : undefined;
      marks.clear();
    }),
    controls.locked.subscribe((isLocked) => {
      if (!isLocked && model.editor.peek() === 'testing' && isUnderWay(session.state)) model.editor.value = 'open';
    }),
    controls.onPress('use', () => play.director && editor.drop('after')),
    session.on('status', ({ kind }) => kind === 'closed' && (model.editor.value = 'closed')),
  ];
  render(
    <HudContext.Provider value={{ model, controls }}>
      <EditorScreen editor={editor} />
    </HudContext.Provider>,
    page,
  );
  return () => {
    for (const stop of stops) stop();
    play.director = undefined;
    resizing.disconnect();
    render(null, page);
    for (const element of [canvas, page]) element.remove();
    editor.dispose();
  };
}
