import type { ReactNode } from 'react';

export function MoveIn(_props: { onlyIfFound?: boolean }): ReactNode {
  return null;
}
