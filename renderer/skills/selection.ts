import { create } from 'zustand';
import { persist } from 'zustand/middleware';

/** The open skill, which the window comes back to. */
export const useSelection = create<{ name: string | null }>()(
  persist(() => ({ name: null as string | null }), { name: 'open-skill' }),
);

export function selectSkill(name: string | null): void {
  useSelection.setState({ name });
}
