import type { ReactNode } from 'react';

export function Diagnosis(_props: { artifact: string; asOf: string }): ReactNode {
  return null;
}
