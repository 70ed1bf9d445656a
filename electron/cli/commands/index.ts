import { addCommands as backups } from './backups.ts';
import { addCommands as bench } from './bench.ts';
import { addCommands as datasets } from './datasets.ts';
import { addCommands as desk } from './desk.ts';
import { addCommands as imports } from './imports.ts';
import { addCommands as mcp } from './mcp.ts';
import { addCommands as policies } from './policies.ts';
import { addCommands as registry } from './registry.ts';
import { addCommands as reports } from './reports.ts';
import { addCommands as scans } from './scans.ts';
import { addCommands as schedule } from './schedule.ts';
import { addCommands as skills } from './skills.ts';
import { addCommands as vibe } from './vibe.ts';
import { addCommands as workspace } from './workspace.ts';

/** In the order that `--help` lists them. */
export const COMMAND_GROUPS = [
  registry,
  scans,
  imports,
  datasets,
  bench,
  skills,
  desk,
  mcp,
  policies,
  reports,
  schedule,
  vibe,
  backups,
  workspace,
];
