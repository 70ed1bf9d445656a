// What every CodeMirror view of a skill shares. Its looks are in skills.css.
import { markdown, markdownLanguage } from '@codemirror/lang-markdown';
import { syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightSpecialChars, lineNumbers } from '@codemirror/view';
import { classHighlighter, tagHighlighter, tags } from '@lezer/highlight';
import type { MessageKey, Say } from '../../shared/messages/index.ts';
import { STYLE_NONCE } from '../kit/nonce.ts';

const PHRASES: Record<string, MessageKey> = {
  Find: 'skills.editor.find',
  Replace: 'skills.editor.replace',
  replace: 'skills.editor.replace',
  'replace all': 'skills.editor.replaceAll',
  next: 'skills.editor.next',
  previous: 'skills.editor.previous',
  all: 'common.all',
  'match case': 'skills.editor.matchCase',
  regexp: 'skills.editor.regexp',
  'by word': 'skills.editor.byWord',
  close: 'common.close',
  '$ unchanged lines': 'skills.editor.unchanged',
};

/** Without the frontmatter block, its closing line would turn it into a heading. */
const skillMarkdown = markdown({
  base: markdownLanguage,
  completeHTMLTags: false,
  extensions: {
    defineNodes: [{ name: 'Frontmatter', block: true, style: tags.meta }],
    parseBlock: [
      {
        name: 'Frontmatter',
        before: 'HorizontalRule',
        parse(parser, line) {
          const atFence = (): boolean => line.text.trim() === '---';
          if (parser.lineStart > 0 || !atFence()) return false;
          while (parser.nextLine() && !atFence());
          parser.addElement(parser.elt('Frontmatter', 0, parser.lineStart + line.text.length));
          parser.nextLine();
          return true;
        },
      },
    ],
  },
});

export function sharedSetup(say: Say, label: string, file: string): Extension {
  return [
    // Only LF ends a line, so a stray CR is shown and kept instead of being rewritten.
    EditorState.lineSeparator.of('\n'),
    EditorState.phrases.of(Object.fromEntries(Object.entries(PHRASES).map(([phrase, key]) => [phrase, say(key)]))),
    EditorView.cspNonce.of(STYLE_NONCE),
    EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
    EditorView.lineWrapping,
    lineNumbers(),
    highlightSpecialChars(),
    file.endsWith('.md') ? skillMarkdown : [],
    syntaxHighlighting(classHighlighter),
    syntaxHighlighting(tagHighlighter([{ tag: tags.monospace, class: 'tok-code' }])),
  ];
}
