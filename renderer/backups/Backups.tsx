import type { ReactNode } from 'react';

export function Backups(): ReactNode {
  return null;
}
