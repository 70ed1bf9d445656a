import type { ReactNode } from 'react';
import { whole } from '../../shared/format.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Loaded } from '../kit/Feedback.tsx';
import { Scroller } from '../kit/Layout.tsx';

function Part({ title, note, text }: { title: string; note: string; text: string }): ReactNode {
  return (
    <section aria-label={title} className="shrink-0 rounded-lg border">
      <h3 className="sticky -top-4 flex justify-between gap-3 rounded-t-lg border-b bg-panel px-3 py-1.5">
        <span className="font-medium">{title}</span>
        <span className="text-muted">{note}</span>
      </h3>
      <pre className="whitespace-pre-wrap break-words p-3 font-mono text-xs [contain-intrinsic-size:auto_2000px] [content-visibility:auto]">
        {text}
      </pre>
    </section>
  );
}

export function AgentView({ name, text }: { name: string; text: string }): ReactNode {
  const say = useSay();
  const query = useQuery('skills.pages', { name, content: text }, { live: false });
  return (
    <Scroller className="flex-1 gap-3 p-4">
      <Loaded query={query}>
        {({ line, pages }) => (
          <>
            <Part title={say('skills.agent.line')} note={say('skills.agent.always')} text={line} />
            {pages.map(({ offset, next_offset, total_chars, content }, index) => (
              <Part
                key={offset}
                title={say('skills.agent.page', { page: index + 1, pages: pages.length })}
                note={say('skills.agent.range', {
                  from: whole(offset),
                  to: whole(next_offset ?? total_chars),
                  total: whole(total_chars),
                })}
                text={content}
              />
            ))}
          </>
        )}
      </Loaded>
    </Scroller>
  );
}
