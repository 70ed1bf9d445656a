import { join } from 'node:path';
import { app } from 'electron';
import { userHome } from '../engine/home.ts';
import { Desktop } from './desktop.ts';
import { answerWindow } from './ipc.ts';
import { installMenu } from './menu.ts';
import { registerScheme, servePages } from './pages.ts';
import { startScheduler } from './scheduler.ts';
import { startServices } from './services.ts';
import { openWindow } from './window.ts';

function start(home: string): void {
  const desktop = new Desktop(home);
  servePages();
  answerWindow(desktop);
  desktop.window = openWindow(desktop.preferences);
  desktop.window.on('closed', () => app.quit());
  desktop.onLanguageChange = () => installMenu(desktop);
  installMenu(desktop);
  startServices(home);
  startScheduler(desktop);
  app.on('second-instance', () => {
    if (desktop.window?.isMinimized()) desktop.window.restore();
    desktop.window?.focus();
  });
}

const home = userHome();
// Chromium's own files live with the data, so there is one instance for each data folder.
app.setPath('userData', join(home, 'window'));
registerScheme();
if (app.requestSingleInstanceLock()) void app.whenReady().then(() => start(home));
else app.quit();
