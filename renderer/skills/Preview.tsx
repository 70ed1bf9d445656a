import {
  memo,
  type ReactNode,
  type Ref,
  startTransition,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
} from 'react';
import { readFrontmatter } from '../../shared/skills/frontmatter.ts';
import { useSay } from '../engine/preferences.ts';
import { blocksOf } from './blocks.ts';
import { Markdown } from './Markdown.tsx';

export interface PreviewHandle {
  /** Scrolls to where this offset of the source is shown. */
  follow(offset: number): void;
}

const PIXELS_PER_CHARACTER = 0.4;

/** Off screen it keeps whatever it last showed, or only takes up room. */
const LazyBlock = memo(function LazyBlock({ text }: { text: string }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    const watcher = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && startTransition(() => setShown(text)),
      { root: element.current?.closest('[data-preview]'), rootMargin: '400px' },
    );
    watcher.observe(element.current as Element);
    return () => watcher.disconnect();
  }, [text]);
  return (
    <div ref={element} style={shown === undefined ? { height: 30 + text.length * PIXELS_PER_CHARACTER } : undefined}>
      {shown !== undefined && <Markdown text={shown} />}
    </div>
  );
});

interface Props {
  text: string;
  /** Above the body, and scrolled with it. */
  children: ReactNode;
  ref: Ref<PreviewHandle>;
}

export function Preview({ text, children, ref }: Props): ReactNode {
  const say = useSay();
  const scroller = useRef<HTMLElement>(null);
  const body = useRef<HTMLDivElement>(null);
  const blocks = useMemo(() => blocksOf(text, readFrontmatter(text).bodyStart), [text]);
  const drawn = useMemo(() => blocks.map((block, index) => <LazyBlock key={index} text={block.text} />), [blocks]);
  useImperativeHandle(ref, () => ({
    follow(offset) {
      const index = blocks.findLastIndex(({ start }) => start <= offset);
      const [block, element] = [blocks[index], body.current?.children[index] as HTMLElement | undefined];
      const share = block ? (offset - block.start) / (block.end - block.start) : 0;
      scroller.current?.scrollTo({ top: element ? element.offsetTop + share * element.offsetHeight : 0 });
    },
  }));
  return (
    <section
      ref={scroller}
      data-preview
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus
      tabIndex={0}
      aria-label={say('skills.preview')}
      className="relative min-w-0 flex-1 overflow-auto border-l"
    >
      {children}
      <div ref={body} className="skill-prose px-4 pb-4">
        {drawn}
      </div>
    </section>
  );
}
