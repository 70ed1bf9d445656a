import type { ReactNode } from 'react';

export function NoteList({ notes }: { notes: readonly string[] }): ReactNode {
  return (
    <ul className="list-disc space-y-0.5 pl-4 text-muted">
      {[...new Set(notes)].map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
