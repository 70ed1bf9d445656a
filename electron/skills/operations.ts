import { contract } from '../../shared/operations/skills.ts';
import { fieldOf, readFrontmatter } from '../../shared/skills/frontmatter.ts';
import { implement } from '../engine/subject.ts';
import { clientConfiguration } from '../mcp/configuration.ts';
import { attach, attachFromDisk, detach, filePage, filesOfSkill, viewFile } from './attachments.ts';
import { folderOf, requireSkill } from './catalogue.ts';
import { checkFolder, checkPath, mend, settingOf } from './check.ts';
import { keepDraft, readDraft } from './drafts.ts';
import { createSkill, deleteSkill, patchSkill, renameSkill, saveSkill, writeSkill } from './editing.ts';
import { exportSkill } from './export.ts';
import { type Finding, wordsFor } from './finding.ts';
import { mergeOriginal, previewMerge, resetFork } from './forks.ts';
import { listSkills, summarise, summaryLine } from './listing.ts';
import { allPages, asLoaded, documentPage, loadSkill, sectionPage } from './load.ts';
import { libraryStamp, openSkill } from './open.ts';
import { addFolder, describeFolders, removeFolder } from './sources.ts';
import { mergeText } from './three-way.ts';
import { binContents, compare, historyOf, purge, restore } from './versions.ts';

export const operations = implement(contract, {
  'skills.list': listSkills,
  'skills.summary': (context) => ({ summary: summarise(context) }),
  'skills.load': (context, { name, section, offset }) => {
    const skill = loadSkill(context, name);
    return section?.trim() ? sectionPage(skill, section, offset) : documentPage(skill, offset);
  },
  'skills.pages': (_context, { name, content }) => ({
    line: summaryLine(name, fieldOf(readFrontmatter(content), 'description')),
    pages: allPages(asLoaded(name, content)),
  }),
  'skills.open': (context, { name }) => openSkill(context, name),
  'skills.stamp': (context, { name }) => ({ stamp: libraryStamp(context, name) }),

  'skills.create': (context, { name, category }) => createSkill(context, name, category),
  'skills.save': (context, { name, content, category }) => saveSkill(context, name, content, category),
  'skills.write': (context, { name, content, expected }) => writeSkill(context, name, content, expected),
  'skills.patch': patchSkill,
  'skills.rename': (context, { name, to }) => renameSkill(context, name, to),
  'skills.delete': (context, { name }) => deleteSkill(context, name),

  'skills.files': (context, { name }) => filesOfSkill(context, name),
  'skills.readFile': (context, { name, file, offset }) => filePage(context, name, file, offset),
  'skills.viewFile': (context, { name, file }) => viewFile(context, name, file),
  'skills.writeFile': (context, { name, file, content, expected }) =>
    attach(context, name, file, Buffer.from(content), expected),
  'skills.attach': (context, { name, file, path }) => attachFromDisk(context, name, file, path),
  'skills.detach': (context, { name, file }) => detach(context, name, file),

  'skills.history': (context, { name }) => historyOf(context, name),
  'skills.compare': (context, { name, from, to }) => ({ differences: compare(context, name, from, to) }),
  'skills.restore': (context, { name, number }) => restore(context, name, number),
  'skills.bin': (context) => ({ skills: binContents(context) }),
  'skills.purge': (context, { name }) => {
    purge(context, name);
    return {};
  },

  'skills.previewMerge': previewMerge,
  'skills.merge': mergeOriginal,
  'skills.reset': (context, { name }) => resetFork(context, name),
  'skills.combine': (_context, sides) => ({ text: mergeText(sides).text }),

  'skills.check': (context, { name, content }) => ({
    problems: checkFolder(context.say, folderOf(requireSkill(context, name)), content),
  }),
  'skills.checkPath': ({ say }, { path }) => checkPath(say, path),
  'skills.mend': (context, { name, content, only }) => {
    const setting = settingOf(folderOf(requireSkill(context, name)));
    const isChosen = (finding: Finding): boolean =>
      !only || (finding.rule === only.rule && wordsFor(context.say, finding) === only.message);
    return { content: mend(content, setting, isChosen) };
  },
  'skills.export': (context, { name, path }) => exportSkill(context, name, path),

  'skills.draft': ({ home }, { name, file }) => ({ draft: readDraft(home, name, file) }),
  'skills.keepDraft': ({ home }, { name, file, draft }) => {
    keepDraft(home, name, file, draft);
    return {};
  },

  'skills.agentSetup': ({ home }, { agent }) => ({ configuration: clientConfiguration(home, agent) }),
  'skills.folders': describeFolders,
  'skills.addFolder': (context, { path }) => {
    addFolder(context, path);
    return describeFolders(context);
  },
  'skills.removeFolder': (context, { folder }) => {
    removeFolder(context, folder);
    return describeFolders(context);
  },
});
