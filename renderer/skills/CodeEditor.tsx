import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { Compartment } from '@codemirror/state';
import { Decoration, EditorView, keymap, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import {
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { CONFLICT_MARKERS } from '../../shared/skills/markdown.ts';
import { editBetween, withLineEnding } from '../../shared/skills/text.ts';
import { useSay } from '../engine/preferences.ts';
import { sharedSetup } from './editorSetup.ts';

export interface EditorHandle {
  reveal(offset: number): void;
}

interface Props {
  file: string;
  value: string;
  onChange(value: string): void;
  /** Undefined while they are not for this very text: the last ones then move along with the typing. */
  diagnostics?: Diagnostic[];
  /** Gets the offset of the first line on screen. */
  onScroll?(offset: number): void;
  ref?: Ref<EditorHandle>;
  className?: string;
}

const setup = new Compartment();

const markers = new MatchDecorator({
  regexp: new RegExp(`^(${CONFLICT_MARKERS.join('|')})$`, 'g'),
  decorate: (add, from) => add(from, from, Decoration.line({ class: 'cm-conflictMarker' })),
});
const conflictMarkers = ViewPlugin.define(
  (view) => ({
    lines: markers.createDeco(view),
    update(update: ViewUpdate) {
      this.lines = markers.updateDeco(update, this.lines);
    },
  }),
  { decorations: ({ lines }) => lines },
);

export function CodeEditor({ file, value, onChange, diagnostics, onScroll, ref, className = '' }: Props): ReactNode {
  const say = useSay();
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const shown = useRef(value);
  const report = useEffectEvent((text: string) => {
    shown.current = text;
    onChange(text);
  });
  const follow = useEffectEvent((editor: EditorView) =>
    onScroll?.(editor.lineBlockAtHeight(editor.scrollDOM.scrollTop).from),
  );

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      extensions: [
        setup.of(sharedSetup(say, file, file)),
        history(),
        conflictMarkers,
        search({ top: true }),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.clipboardInputFilter.of((pasted) => withLineEnding(pasted, '\n')),
        EditorView.updateListener.of((update) => update.docChanged && report(update.state.doc.toString())),
        EditorView.domEventObservers({ scroll: (_event, scrolled) => follow(scrolled) }),
      ],
      doc: shown.current,
      scrollTo: EditorView.scrollIntoView(Math.max(0, shown.current.indexOf(CONFLICT_MARKERS[0])), { y: 'center' }),
    });
    view.current = editor;
    return () => editor.destroy();
  }, [file]);

  useEffect(() => view.current?.dispatch({ effects: setup.reconfigure(sharedSetup(say, file, file)) }), [say, file]);

  // A change from outside arrives as the smallest edit, which keeps the cursor and can be undone.
  useLayoutEffect(() => {
    if (value !== shown.current) view.current?.dispatch({ changes: editBetween(shown.current, value) });
  }, [value]);

  useLayoutEffect(() => {
    if (diagnostics) view.current?.dispatch(setDiagnostics(view.current.state, diagnostics));
  }, [diagnostics]);

  useImperativeHandle(ref, () => ({
    reveal(offset) {
      const anchor = Math.min(offset, shown.current.length);
      view.current?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
      view.current?.focus();
    },
  }));

  return <div ref={parent} className={`skill-code min-h-0 min-w-0 ${className}`} />;
}
