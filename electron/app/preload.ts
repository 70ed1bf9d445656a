import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { type Bridge, CHANNELS, type Notice } from '../../shared/bridge.ts';

const bridge: Bridge<File> = {
  call: (call, name, input) => ipcRenderer.invoke(CHANNELS.call, { call, name, input }),
  cancel: (call) => void ipcRenderer.invoke(CHANNELS.cancel, call),
  // A page cannot forge a file that has a path, so this proves that the user dropped it.
  accept: (file) => ipcRenderer.invoke(CHANNELS.dropped, webUtils.getPathForFile(file)),
  listen(listener) {
    const relay = (_: unknown, notice: Notice): void => listener(notice);
    ipcRenderer.on(CHANNELS.notice, relay);
    return () => ipcRenderer.off(CHANNELS.notice, relay);
  },
};

contextBridge.exposeInMainWorld('shelflife', bridge);
