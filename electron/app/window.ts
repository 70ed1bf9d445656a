import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { START_PAGE } from './pages.ts';
import type { PreferenceFile } from './preferences.ts';

function rememberedBounds({ current }: PreferenceFile): Partial<Electron.Rectangle> {
  if (!current.window) return { width: 1360, height: 860 };
  const { x, y, width, height } = current.window;
  // The display that it was on may have been unplugged.
  const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
  const isVisible = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
  return isVisible ? { x, y, width, height } : { width, height };
}

export function openWindow(preferences: PreferenceFile): BrowserWindow {
  const window = new BrowserWindow({
    ...rememberedBounds(preferences),
    minWidth: 1000,
    minHeight: 620,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#111215' : '#ffffff',
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      spellcheck: false,
    },
  });
  if (preferences.current.window?.maximized) window.maximize();
  window.on('close', () =>
    preferences.change({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
  );
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('render-process-gone', (_, { reason }) => {
    console.error(`The window's process ended: ${reason}`);
    if (reason === 'crashed' || reason === 'oom') window.reload();
  });
  void window.loadURL(START_PAGE);
  return window;
}
