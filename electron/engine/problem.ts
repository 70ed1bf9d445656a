import { Fault, type Problem } from '../../shared/fault.ts';
import type { FaultCode, Say } from '../../shared/messages/index.ts';

const SYSTEM_FAULTS: [RegExp, FaultCode][] = [
  [/^ENOENT$/, 'file_missing'],
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE))$/, 'disk_full'],
  [/^(EACCES|EPERM|EROFS|EISDIR|ENOTDIR|EEXIST|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'no_permission'],
  [/^SQLITE_BUSY/, 'store_busy'],
  [/^(SQLITE_CORRUPT|SQLITE_NOTADB)/, 'store_damaged'],
];

function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const { code = '', message = String(error), path = '' } = (error ?? {}) as Partial<NodeJS.ErrnoException>;
  const known = SYSTEM_FAULTS.find(([pattern]) => pattern.test(code));
  if (!known) console.error(error);
  return new Fault(known?.[1] ?? 'unexpected', { detail: message, path });
}

/** Puts anything thrown into words. */
export function problemOf(error: unknown, say: Say): Problem {
  const { code, values } = asFault(error);
  return { code, cause: say(`fault.${code}.cause`, values), remedy: say(`fault.${code}.remedy`, values), values };
}
