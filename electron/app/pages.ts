// Serves the window's files from app://, under a policy that allows nothing else.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { net, protocol, session } from 'electron';

export const ORIGIN = 'app://shelflife';
export const START_PAGE = `${ORIGIN}/index.html`;

const FOLDER = join(import.meta.dirname, '..', 'renderer');

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

async function serve(request: Request): Promise<Response> {
  // The URL parser has already resolved any "..", and nothing is percent-decoded.
  const { pathname } = new URL(request.url);
  const file = await net.fetch(pathToFileURL(join(FOLDER, pathname)).href);
  if (pathname !== '/index.html') return file;
  // The code editors write style elements, which carry this nonce.
  const nonce = randomBytes(16).toString('base64');
  const policy = `default-src 'none'; script-src 'self'; style-src 'self' 'nonce-${nonce}'; img-src 'self' data:; font-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  return new Response((await file.text()).replace('STYLE_NONCE', nonce), {
    headers: { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy },
  });
}

export function servePages(): void {
  protocol.handle('app', serve);
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  // The spell checker would fetch its dictionaries from the network.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}
