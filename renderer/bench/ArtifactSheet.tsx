import type { ReactNode } from 'react';
import type { Artifact } from '../../shared/artifact.ts';

export function ArtifactSheet(_props: { artifact: Artifact }): ReactNode {
  return null;
}
