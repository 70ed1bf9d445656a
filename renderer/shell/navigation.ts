import { create } from 'zustand';
import type { Screen } from '../../shared/commands.ts';

interface Navigation {
  screen: Screen;
  /** The id of the artifact whose page lies over the screen. */
  artifact: string | null;
  dialog: { kind: 'palette' } | { kind: 'register' } | { kind: 'import'; path?: string } | null;
}

export const useNavigation = create<Navigation>(() => ({ screen: 'dashboard', artifact: null, dialog: null }));

export function goTo(screen: Screen): void {
  useNavigation.setState({ screen, artifact: null, dialog: null });
}

export function openArtifact(artifact: string | null): void {
  useNavigation.setState({ artifact, dialog: null });
}

export function openDialog(dialog: Navigation['dialog']): void {
  useNavigation.setState({ dialog });
}

export function closeDialog(): void {
  openDialog(null);
}
