import { unifiedMergeView } from '@codemirror/merge';
import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { FileDifference } from '../../shared/operations/skills.ts';
import { withLineEnding } from '../../shared/skills/text.ts';
import { useSay } from '../engine/preferences.ts';
import { sharedSetup } from './editorSetup.ts';

const DIFF_EFFORT = { scanLimit: 5000, timeout: 200 };
const OPEN_FILES = 3;

function TextDiff({ file, before, after }: { file: string; before: string; after: string }): ReactNode {
  const say = useSay();
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({
      parent: parent.current as HTMLElement,
      doc: withLineEnding(after, '\n'),
      extensions: [
        sharedSetup(say, say('skills.changesTo', { file }), file),
        EditorState.readOnly.of(true),
        EditorView.editable.of(false),
        unifiedMergeView({
          original: withLineEnding(before, '\n'),
          mergeControls: false,
          syntaxHighlightDeletions: false,
          collapseUnchanged: { margin: 2 },
          diffConfig: DIFF_EFFORT,
        }),
      ],
    });
    return () => view.destroy();
  }, [say, file, before, after]);
  return <div ref={parent} className="skill-code" />;
}

export function DiffView({ differences }: { differences: FileDifference[] }): ReactNode {
  const say = useSay();
  if (differences.length === 0) return <p className="text-muted">{say('skills.same')}</p>;
  return differences.map(({ file, change, texts }, index) => (
    <FileDiff key={file} file={file} change={change} texts={texts} startsOpen={index < OPEN_FILES} />
  ));
}

function FileDiff({ file, change, texts, startsOpen }: FileDifference & { startsOpen: boolean }): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      open={open}
      onToggle={(event) => setOpen(event.currentTarget.open)}
      className="shrink-0 overflow-hidden rounded-lg border"
    >
      <summary className="cursor-pointer truncate bg-panel px-3 py-1.5">
        <span className="font-medium">{file}</span> <span className="text-muted">{say(`skills.change.${change}`)}</span>
      </summary>
      {open &&
        (texts ? <TextDiff file={file} {...texts} /> : <p className="p-3 text-muted">{say('skills.cannotShow')}</p>)}
    </details>
  );
}
