// All that crosses between the window and the main process.
import type { Input, OperationName } from './operations/index.ts';

export const CHANNELS = { call: 'call', cancel: 'cancel', dropped: 'dropped', notice: 'notice' } as const;

export type Notice =
  /** The stored data has changed, here or in another process. */
  | { kind: 'changed' }
  | { kind: 'progress'; call: number; share: number }
  /** A menu item was chosen. */
  | { kind: 'command'; id: string };

export interface Bridge<DroppedFile> {
  /** Resolves to the operation's `Result` as JSON. The caller numbers its calls, to follow and cancel them. */
  call<Name extends OperationName>(call: number, name: Name, input: Input<Name>): Promise<string>;
  cancel(call: number): void;
  /** The place of a dropped file, which the window may name from then on. */
  accept(file: DroppedFile): Promise<string>;
  listen(listener: (notice: Notice) => void): () => void;
}
