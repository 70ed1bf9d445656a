// Renders a skill's Markdown. HTML in it stays text, and nothing is fetched.
import 'katex/dist/katex.min.css';
import katex from 'katex';
import type { fromMarkdown } from 'mdast-util-from-markdown';
import { type ComponentProps, createContext, memo, type ReactNode, use } from 'react';
import ReactMarkdown, { type Components, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { visit } from 'unist-util-visit';
import type { OpenedSkill } from '../../shared/operations/skills.ts';
import { useQuery } from '../engine/useQuery.ts';

type Root = ReturnType<typeof fromMarkdown>;

interface Surroundings {
  skill: Pick<OpenedSkill, 'name' | 'files'>;
  openFile(file: string): void;
}

export const SkillContext = createContext<Surroundings>({ skill: { name: '', files: [] }, openFile: () => {} });

/** The attachment that a link or an image points to, if it is one. */
function useAttachment(url: unknown): string | undefined {
  const { name, files } = use(SkillContext).skill;
  const target = String(url).replace(/^\.\/|#.*/g, '');
  return files.find(({ file }) => [file, `${name}/${file}`].some((path) => encodeURI(path) === target))?.file;
}

function Link({ href, children }: ComponentProps<'a'>): ReactNode {
  const { openFile } = use(SkillContext);
  const file = useAttachment(href);
  if (!file)
    return (
      <span title={href} className="underline decoration-dotted">
        {children}
      </span>
    );
  return (
    <button type="button" className="text-left text-accent underline" onClick={() => openFile(file)}>
      {children}
    </button>
  );
}

function Picture({ src, alt = '' }: ComponentProps<'img'>): ReactNode {
  const { name } = use(SkillContext).skill;
  const file = useAttachment(src);
  const image = useQuery('skills.viewFile', file ? { name, file } : null).data?.image;
  return image ? <img src={image} alt={alt} /> : <span className="text-muted">[{alt || src}]</span>;
}

/** KaTeX builds elements here, since the page's policy refuses the style attributes of its HTML. */
function Code({ className = '', children }: ComponentProps<'code'>): ReactNode {
  if (!className.includes('language-math')) return <code>{children}</code>;
  const displayMode = !className.includes('math-inline');
  const draw = (element: HTMLElement | null): void => {
    if (!element) return;
    try {
      katex.render(String(children), element, { displayMode, strict: 'ignore', maxSize: 20 });
    } catch {
      element.textContent = String(children);
    }
  };
  return <span ref={draw} />;
}

/** As in Pandoc, "$5 and $6" is money: maths has no space inside its dollars, and no digit after them. */
function remarkMoney(): (tree: Root, file: { toString(): string }) => void {
  return (tree, file) =>
    visit(tree, 'inlineMath', ({ position }, index = 0, parent) => {
      const [source, end] = [file.toString(), position?.end.offset ?? 0];
      const value = source.slice(position?.start.offset, end);
      if (/^\$\s|\s\$$/.test(value) || /\d/.test(source.charAt(end)))
        parent?.children.splice(index, 1, { type: 'text', value });
    });
}

const COMPONENTS: Components = {
  a: Link,
  code: Code,
  img: Picture,
  input: ({ checked }) => (checked ? '☑' : '☐'),
};
const REMARK: Options['remarkPlugins'] = [remarkGfm, remarkMath, remarkMoney];

/** Parsing more than this in one piece would hold up the typing. */
const LONGEST_RENDERED = 20_000;

export const Markdown = memo(function Markdown({ text }: { text: string }): ReactNode {
  if (text.length > LONGEST_RENDERED) return <pre>{text}</pre>;
  return (
    <ReactMarkdown remarkPlugins={REMARK} components={COMPONENTS}>
      {text}
    </ReactMarkdown>
  );
});
