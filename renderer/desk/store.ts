// Which desk is open, and the work under way. It is kept here so that a run's progress survives a change of screen.
import { create } from 'zustand';
import type { Output } from '../../shared/operations/index.ts';
import { type Call, refreshQueries, start } from '../engine/bridge.ts';
import type { Activity } from '../engine/useAction.ts';

export const useOpenDesk = create<string | null>(() => null);

export function openDesk(id: string | null): void {
  useOpenDesk.setState(id, true);
}

const IDLE: Activity = { running: false, progress: undefined, problem: undefined, cancel: () => {} };

const useActivities = create<Record<string, Activity>>(() => ({}));

export function useActivity(desk: string): Activity {
  return useActivities((activities) => activities[desk] ?? IDLE);
}

export async function work<Name extends 'desk.run' | 'desk.compare' | 'desk.replay'>(
  name: Name,
  desk: string,
): Promise<Output<Name> | undefined> {
  const show = (activity: Partial<Activity>): void => useActivities.setState({ [desk]: { ...IDLE, ...activity } });
  const call: Call<Name> = start(name, { desk } as never, (progress) =>
    show({ running: true, progress, cancel: call.cancel }),
  );
  show({ running: true, progress: 0, cancel: call.cancel });
  const result = await call.result;
  // The screen already says so when the kill switch is on.
  const isNews = !result.ok && !['cancelled', 'desk_halted'].includes(result.problem.code);
  show({ problem: isNews ? result.problem : undefined });
  refreshQueries();
  return result.ok ? result.value : undefined;
}
