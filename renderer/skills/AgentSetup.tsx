import type { ReactNode } from 'react';

export function AgentSetup(): ReactNode {
  return null;
}
