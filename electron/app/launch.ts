import { app } from 'electron';
import { userHome } from '../engine/home.ts';
import { log, logErrors } from '../engine/log.ts';
import { Desktop } from './desktop.ts';
import { answerWindow } from './ipc.ts';
import { installMenu } from './menu.ts';
import { registerScheme, servePages } from './pages.ts';
import { startScheduler } from './scheduler.ts';
import { startServices } from './services.ts';
import { openWindow } from './window.ts';

function start(home: string): void {
  const desktop = new Desktop(home);
  // Has the workers load their code while the page loads its own.
  for (const name of ['registry.universes', 'registry.activity'])
    desktop.run(desktop.workspace, name, {}).result.catch(console.error);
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

export function launch(): void {
  const home = userHome();
  if (!app.requestSingleInstanceLock()) {
    app.quit();
    return;
  }
  logErrors(home);
  log(home, `Shelflife ${app.getVersion()} started on Electron ${process.versions.electron}, ${process.platform}`);
  registerScheme();
  void app.whenReady().then(() => start(home));
}
