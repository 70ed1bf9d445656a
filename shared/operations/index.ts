// The operation table, as types alone: importing it loads no schema.
import type { z } from 'zod';
import type { contract as backups } from './backups.ts';
import type { contract as bench } from './bench.ts';
import type { contract as datasets } from './datasets.ts';
import type { contract as desk } from './desk.ts';
import type { contract as host } from './host.ts';
import type { contract as hub } from './hub.ts';
import type { contract as imports } from './imports.ts';
import type { contract as policies } from './policies.ts';
import type { contract as registry } from './registry.ts';
import type { contract as reports } from './reports.ts';
import type { contract as sample } from './sample.ts';
import type { contract as scans } from './scans.ts';
import type { contract as schedule } from './schedule.ts';
import type { contract as skills } from './skills.ts';
import type { contract as vibe } from './vibe.ts';
import type { contract as workspace } from './workspace.ts';

export type Operations = typeof bench &
  typeof datasets &
  typeof desk &
  typeof host &
  typeof hub &
  typeof imports &
  typeof registry &
  typeof scans &
  typeof skills &
  typeof policies &
  typeof reports &
  typeof schedule &
  typeof vibe &
  typeof backups &
  typeof sample &
  typeof workspace;

export type OperationName = keyof Operations;
export type Input<Name extends OperationName> = z.input<Operations[Name]['input']>;
export type Output<Name extends OperationName> = z.output<Operations[Name]['output']>;
