export const BACKUP_KINDS = ['manual', 'daily', 'migration', 'restore'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}
