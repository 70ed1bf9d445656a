import { join } from 'node:path';
import { z } from 'zod';
import { Fault } from '../../../shared/fault.ts';
import { type ChangedSkill, contract } from '../../../shared/operations/skills.ts';
import { describeChange } from '../../../shared/skills/describe.ts';
import { ATTACHMENT_FOLDERS, MAIN_FILE, SKILL_CATEGORIES } from '../../../shared/skills/vocabulary.ts';
import { clipped } from '../../skills/pages.ts';
import { paginate } from '../paging.ts';
import { type Answer, type Session, tool } from '../tool.ts';

const SHOWN_PROBLEMS = 8;

function changeAnswer({ say }: Session, change: ChangedSkill, file = MAIN_FILE): Answer {
  const { name, folder, number, forked } = change;
  return { message: describeChange(change, say), path: join(folder, file), name, history_number: number, forked };
}

/** The checker's first findings, so that a model can mend what it has just written. */
async function problemsOf({ call }: Session, name: string): Promise<Answer> {
  const { problems } = await call('skills.check', { name });
  const shown = problems.slice(0, SHOWN_PROBLEMS);
  return {
    problem_count: problems.length,
    problems: shown.map(({ severity, line, message }) => ({ severity, line, message: clipped(message, 300) })),
  };
}

const fileInput = z.strictObject({
  action: z.enum(['write', 'remove', 'list', 'read']),
  skill_name: contract['skills.files'].input.shape.name,
  path: contract['skills.readFile'].input.shape.file.optional(),
  content: contract['skills.writeFile'].input.shape.content.optional().describe('For write'),
  offset: contract['skills.readFile'].input.shape.offset,
});

async function skillFile(session: Session, input: z.output<typeof fileInput>): Promise<Answer> {
  const { call } = session;
  const { action, skill_name: name, path: file, content, offset } = input;
  if (action === 'list') {
    const listed = await call('skills.files', { name });
    const files = listed.files.map(({ file, size }) => ({ path: file, size }));
    return paginate({ skill: listed.name, files }, ['files'])(Math.max(0, offset));
  }
  if (file === undefined) throw new Fault('mcp_parameter_missing', { action, parameter: 'path' });
  if (action === 'read') return call('skills.readFile', { name, file, offset });
  if (action === 'remove') return changeAnswer(session, await call('skills.detach', { name, file }), file);
  if (content === undefined) throw new Fault('mcp_parameter_missing', { action, parameter: 'content' });
  return changeAnswer(session, await call('skills.writeFile', { name, file, content }), file);
}

export const SKILL_TOOLS = {
  list_skills: tool({
    description: 'List the skills in category order, each with when to use it. Load one that fits before a task.',
    input: contract['skills.list'].input,
    writes: false,
    paged: ['skills'],
    async run({ call }, input) {
      const { skills } = await call('skills.list', input);
      return {
        skills: skills.map(({ name, category, description, source, shadows, loads, fault }) => ({
          name,
          category,
          description,
          source,
          ...(shadows && { shadows }),
          ...(!loads && { fault }),
        })),
      };
    },
  }),
  load_skill: tool({
    description:
      'Read a skill, a page at a time: until "complete" is true, you have not seen all of it. The first page of a long skill has an outline, whose sections can be loaded alone.',
    input: contract['skills.load'].input,
    writes: false,
    paged: null,
    run: ({ call }, input) => call('skills.load', input),
  }),
  save_skill: tool({
    description: `Create or replace a skill. Start the content with frontmatter: a name, and a description that says when to use it. Categories: ${SKILL_CATEGORIES.join(', ')}. What it replaces is kept as a version.`,
    input: contract['skills.save'].input,
    writes: true,
    paged: null,
    async run(session, input) {
      const saved = await session.call('skills.save', input);
      return { ...changeAnswer(session, saved), ...(await problemsOf(session, saved.name)) };
    },
  }),
  patch_skill: tool({
    description:
      "Replace exact text in a skill: the first match, unless told otherwise. Patching a bundled or added skill makes the user's own copy. A patch that fails changes nothing.",
    input: contract['skills.patch'].input,
    writes: true,
    paged: null,
    async run(session, input) {
      const patched = await session.call('skills.patch', input);
      const { name, matches, replaced } = patched;
      return { ...changeAnswer(session, patched), matches, replaced, ...(await problemsOf(session, name)) };
    },
  }),
  delete_skill: tool({
    description: "Move one of the user's own skills to the bin. If it shadowed another, that one is used again.",
    input: contract['skills.delete'].input,
    writes: true,
    paged: null,
    run: async ({ call, say }, input) => ({ message: describeChange(await call('skills.delete', input), say) }),
  }),
  skill_file: tool({
    description: `List, read, write or remove a skill's attachments. New ones go under ${ATTACHMENT_FOLDERS.join(', ')}; say in the skill when to read each.`,
    input: fileInput,
    writes: true,
    paged: null,
    run: skillFile,
  }),
};
