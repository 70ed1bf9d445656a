import type { ReactNode } from 'react';
import { useSay } from '../engine/preferences.ts';
import { Page } from '../kit/Layout.tsx';

export function ScheduleScreen(): ReactNode {
  return <Page title={useSay()('screen.schedule')}>{null}</Page>;
}
