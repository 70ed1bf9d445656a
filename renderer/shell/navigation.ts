import { flushSync } from 'react-dom';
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

let opener: HTMLElement | null = null;

export function openArtifact(artifact: string): void {
  if (!useNavigation.getState().artifact) opener = document.activeElement as HTMLElement | null;
  useNavigation.setState({ artifact, dialog: null });
}

/** Goes back to the screen under the artifact's page, and to where the focus was on it. */
export function closeArtifact(): void {
  if (!useNavigation.getState().artifact) return;
  flushSync(() => useNavigation.setState({ artifact: null }));
  opener?.focus();
}

export function openDialog(dialog: Navigation['dialog']): void {
  useNavigation.setState({ dialog });
}

export function closeDialog(): void {
  openDialog(null);
}
