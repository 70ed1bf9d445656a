import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { workspace } from '../../testing/workspace.ts';

export const skillText = (name, body = 'Do it.\n\n## Boundaries\n\nNothing else.\n', category = 'analysis') =>
  `---\nname: ${name}\ndescription: Does a thing. Use when testing.\nmetadata:\n  category: ${category}\n---\n\n${body}`;

export function writeTree(root, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content);
  }
  return root;
}

/** A workspace, with ways to reach its skills' folders as another program would. */
export function library() {
  const space = workspace();
  const own = join(space.engine.home, 'skills');
  const added = join(space.folder, 'added');
  return {
    ...space,
    own,
    added,
    put: (files) => writeTree(own, files),
    onDisk: (file) => readFileSync(join(own, file), 'utf8'),
    add: (files) => space.call('skills.addFolder', { path: writeTree(added, files) }),
    listed: async (name) => (await space.call('skills.list')).skills.find((skill) => skill.name === name),
    actions: async (name) =>
      (await space.call('skills.history', { name })).versions.map(({ action }) => action).reverse(),
  };
}
