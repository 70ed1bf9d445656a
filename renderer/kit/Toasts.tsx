import type { ReactNode } from 'react';
import { create } from 'zustand';

const SHOWN_MS = 6000;

const useToasts = create<{ id: string; text: string }[]>(() => []);

/** A passing confirmation. */
export function toast(text: string): void {
  const id = crypto.randomUUID();
  useToasts.setState((toasts) => [...toasts.slice(-2), { id, text }], true);
  setTimeout(() => useToasts.setState((toasts) => toasts.filter((shown) => shown.id !== id), true), SHOWN_MS);
}

export function Toasts(): ReactNode {
  return (
    <div
      role="status"
      className="pointer-events-none fixed right-4 bottom-4 z-50 flex max-w-md flex-col items-end gap-2"
    >
      {useToasts().map(({ id, text }) => (
        <p key={id} className="rounded-lg bg-ink px-3 py-2 text-page shadow-lg">
          {text}
        </p>
      ))}
    </div>
  );
}
