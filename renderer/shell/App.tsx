import { type ReactNode, Suspense } from 'react';
import { usePreferences } from '../engine/preferences.ts';
import { Toasts } from '../kit/Toasts.tsx';
import { useShortcuts } from './commands.ts';
import { DropZone } from './DropZone.tsx';
import { useNavigation } from './navigation.ts';
import { Palette } from './Palette.tsx';
import { Sidebar } from './Sidebar.tsx';
import { SCREEN_PARTS } from './screens.ts';

export function App(): ReactNode {
  const { screen, dialog } = useNavigation();
  const sample = usePreferences((preferences) => preferences.sample);
  const { Body } = SCREEN_PARTS[screen];
  useShortcuts();
  return (
    <div className="flex h-screen">
      <Sidebar />
      <main key={String(sample)} className="flex min-w-0 flex-1 flex-col">
        <Suspense>
          <Body />
        </Suspense>
      </main>
      {dialog?.kind === 'palette' && <Palette />}
      <DropZone />
      <Toasts />
    </div>
  );
}
