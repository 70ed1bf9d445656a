import { writeFile } from 'atomically';
import { BrowserWindow, session } from 'electron';

const PAGE = 'app://report/';

/** Prints a self-contained page. It gets no scripts, and a session in which nothing else can load. */
export async function savePdf(html: string, path: string): Promise<void> {
  const isolated = session.fromPartition(`print-${crypto.randomUUID()}`);
  isolated.protocol.handle(
    'app',
    () => new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } }),
  );
  isolated.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: url !== PAGE }));
  const page = new BrowserWindow({
    show: false,
    webPreferences: { session: isolated, javascript: false, sandbox: true },
  });
  try {
    await page.loadURL(PAGE);
    await writeFile(path, await page.webContents.printToPDF({ printBackground: true, pageSize: 'A4' }));
  } finally {
    page.destroy();
  }
}
