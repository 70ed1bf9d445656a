import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import { z } from 'zod';
import { CHANNELS } from '../../shared/bridge.ts';
import { problemOf } from '../engine/problem.ts';
import type { Desktop } from './desktop.ts';
import { START_PAGE } from './pages.ts';
import type { Running } from './workers.ts';

const request = z.strictObject({ call: z.int(), name: z.string(), input: z.unknown() });

export function answerWindow(desktop: Desktop): void {
  const running = new Map<number, Running>();

  function handle<Message>(channel: string, schema: z.ZodType<Message>, handler: (message: Message) => unknown): void {
    ipcMain.handle(channel, ({ senderFrame }: IpcMainInvokeEvent, message) => {
      const isOurPage =
        senderFrame === desktop.window?.webContents.mainFrame && senderFrame?.url.split('#')[0] === START_PAGE;
      if (!isOurPage) throw new Error('This page may not call Shelflife.');
      return handler(schema.parse(message));
    });
  }

  handle(CHANNELS.call, request, async ({ call, name, input }): Promise<string> => {
    try {
      const started = desktop.answer(name, input, (share) => desktop.notify({ kind: 'progress', call, share }));
      running.set(call, started);
      return await started.result;
    } catch (error) {
      return JSON.stringify({ ok: false, problem: problemOf(error, desktop.say) });
    } finally {
      running.delete(call);
    }
  });
  handle(CHANNELS.cancel, z.int(), (call) => running.get(call)?.cancel());
  handle(CHANNELS.dropped, z.string().min(1), (path) => desktop.grant(path));
}
