import type { ReactNode } from 'react';
import { useSay } from '../engine/preferences.ts';
import { Page } from '../kit/Layout.tsx';

export function SkillsScreen(): ReactNode {
  return <Page title={useSay()('screen.skills')}>{null}</Page>;
}
