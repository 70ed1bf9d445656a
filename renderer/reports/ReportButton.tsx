import type { ReactNode } from 'react';

export function ReportButton(_props: { artifact?: string; asOf: string }): ReactNode {
  return null;
}
