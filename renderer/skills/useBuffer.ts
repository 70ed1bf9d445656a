// One text file of a skill while it is edited: its draft, its saves, and changes to it from elsewhere.
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Problem } from '../../shared/fault.ts';
import { describeChange } from '../../shared/skills/describe.ts';
import { lineEndingOf, withLineEnding } from '../../shared/skills/text.ts';
import { MAIN_FILE } from '../../shared/skills/vocabulary.ts';
import { call } from '../engine/bridge.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { toast } from '../kit/Toasts.tsx';
import { keepDraft, readDraft } from './drafts.ts';

/** A file as it is on disk. */
export interface Stored {
  text: string;
  digest: string;
}

export interface TextBuffer {
  /** False until any draft has been read back. */
  ready: boolean;
  /** With LF line endings, whatever the file has. */
  text: string;
  /** What the text was started from. */
  base: string;
  dirty: boolean;
  /** The file as someone else has changed it, while there is unsaved text. Nothing is saved until it is settled. */
  newer: string | undefined;
  canSave: boolean;
  problem: Problem | undefined;
  edit(text: string): void;
  save(): Promise<void>;
  /** Accepts that the newer file has been seen, and goes on with this text. */
  settle(text: string): void;
}

function editable(text: string): string {
  return lineEndingOf(text) === '\n' ? text : withLineEnding(text, '\n');
}

/** `stored` is the latest that is known of the file. Key the caller by skill and file. */
export function useBuffer(name: string, file: string, stored: Stored): TextBuffer {
  const say = useSay();
  const [ready, setReady] = useState(false);
  const [base, setBase] = useState(stored);
  const [text, setText] = useState(() => editable(stored.text));
  const [newer, setNewer] = useState<Stored>();
  const writeMain = useAction('skills.write');
  const writeOther = useAction('skills.writeFile');
  const writer = file === MAIN_FILE ? writeMain : writeOther;
  const baseText = useMemo(() => editable(base.text), [base]);
  const dirty = text !== baseText;

  useEffect(() => {
    void readDraft(name, file).then((draft) => {
      if (draft) {
        setBase({ text: draft.base, digest: draft.digest });
        setText(draft.text);
      }
      setReady(true);
    });
  }, [name, file]);

  const keep = useEffectEvent((unsaved: string | null, from: Stored) => {
    if (ready) keepDraft(name, file, unsaved === null ? null : { text: unsaved, base: from.text, digest: from.digest });
  });
  useEffect(() => keep(dirty ? text : null, base), [dirty, text, base]);

  const receive = useEffectEvent((current: Stored) => {
    if (current.digest === base.digest) return;
    if (dirty && editable(current.text) !== text) return setNewer(current);
    setBase(current);
    setText(editable(current.text));
  });
  useEffect(() => {
    if (stored.digest === base.digest) return setNewer(undefined);
    // `stored` may only be an answer from before this editor's own last save, so look again.
    let wanted = ready && !writer.running;
    if (wanted)
      void call('skills.viewFile', { name, file }).then((seen) => {
        if (wanted && seen.ok && seen.value.text !== null)
          receive({ text: seen.value.text, digest: seen.value.digest });
      });
    return () => {
      wanted = false;
    };
  }, [name, file, stored, base, ready, writer.running]);

  const canSave = dirty && !newer && !writer.running;
  return {
    ready,
    text,
    base: baseText,
    dirty,
    newer: newer && editable(newer.text),
    canSave,
    problem: writer.problem?.code === 'skill_changed' ? undefined : writer.problem,
    edit: setText,
    async save() {
      if (!canSave) return;
      const content = lineEndingOf(base.text) === '\n' ? text : withLineEnding(text, '\r\n');
      const request = { name, content, expected: base.digest };
      const saved = await (file === MAIN_FILE ? writeMain.run(request) : writeOther.run({ ...request, file }));
      if (!saved) return;
      setBase({ text: content, digest: saved.digest });
      toast(describeChange(saved, say));
    },
    settle(settled) {
      if (newer) setBase(newer);
      setNewer(undefined);
      setText(settled);
    },
  };
}
