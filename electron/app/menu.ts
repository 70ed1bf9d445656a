import { Menu, type MenuItemConstructorOptions, shell } from 'electron';
import { ACTION_COMMANDS, type Command, SCREEN_COMMANDS } from '../../shared/commands.ts';
import type { Desktop } from './desktop.ts';

export function installMenu(desktop: Desktop): void {
  const { say } = desktop;
  const item = ({ id, label, key }: Command): MenuItemConstructorOptions => ({
    label: say(label),
    accelerator: `CmdOrCtrl+${key.toUpperCase()}`,
    // The page hears the keys itself, so that it can ignore them while an input method is composing.
    registerAccelerator: false,
    click: () => desktop.notify({ kind: 'command', id }),
  });
  const role = (
    name: 'quit' | 'zoomIn' | 'zoomOut' | 'resetZoom' | 'togglefullscreen',
  ): MenuItemConstructorOptions => ({
    role: name,
    label: say(`menu.${name}`),
  });
  const separator: MenuItemConstructorOptions = { type: 'separator' };
  const showHome = { label: say('command.showHome'), click: () => void shell.openPath(desktop.home) };
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
      {
        label: say('menu.file'),
        submenu: [...ACTION_COMMANDS.map(item), separator, showHome, separator, role('quit')],
      },
      { label: say('common.edit'), role: 'editMenu' },
      { label: say('menu.go'), submenu: SCREEN_COMMANDS.map(item) },
      {
        label: say('menu.view'),
        submenu: [role('zoomIn'), role('zoomOut'), role('resetZoom'), separator, role('togglefullscreen')],
      },
      { label: say('menu.window'), role: 'windowMenu' },
    ]),
  );
}
