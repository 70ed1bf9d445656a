import type { ReactNode } from 'react';
import { whole } from '../../shared/format.ts';
import type { ListedArtifact } from '../../shared/operations/registry.ts';
import { GRADES, SHORTFALLS, type Shortfall, type Signal, STATUSES } from '../../shared/vocabulary.ts';
import { useSay } from '../engine/preferences.ts';
import { SignalMark, STATUS_COLOURS } from '../kit/Badge.tsx';
import { hasSignal, useFilters } from './filters.ts';

interface Toggle {
  count: number;
  pressed: boolean;
  onClick(): void;
}

const PRESSABLE = 'rounded-md hover:bg-hover aria-pressed:bg-accent/10 aria-pressed:ring-1 aria-pressed:ring-accent';

function Count({ mark, label, count, pressed, onClick }: Toggle & { mark: ReactNode; label: string }): ReactNode {
  return (
    <button
      type="button"
      aria-pressed={pressed}
      onClick={onClick}
      className={`flex flex-auto flex-col justify-center px-2 py-1 text-left ${PRESSABLE}`}
    >
      <span className="flex items-center gap-1.5 whitespace-nowrap text-muted text-xs">
        {mark}
        {label}
      </span>
      <span className={`font-semibold text-xl ${count === 0 ? 'text-muted' : ''}`}>{whole(count)}</span>
    </button>
  );
}

export function Counts({ artifacts }: { artifacts: ListedArtifact[] }): ReactNode {
  const say = useSay();
  const filters = useFilters();
  const bySignal = (signal: Signal | Shortfall): Toggle => ({
    count: artifacts.filter((artifact) => hasSignal(artifact, signal)).length,
    pressed: filters.signal === signal,
    onClick: () => useFilters.setState({ signal: filters.signal === signal ? '' : signal }),
  });
  const signalCount = (signal: Signal): ReactNode => (
    <Count key={signal} mark={<SignalMark signal={signal} />} label={say(`signal.${signal}`)} {...bySignal(signal)} />
  );
  const legend = 'ml-1.5 px-1 text-muted text-xs';
  return (
    <div className="-mt-1.5 flex flex-wrap gap-x-3 gap-y-1">
      <fieldset className="flex flex-auto rounded-lg border px-1 pb-1">
        <legend className={legend}>{say('dashboard.states')}</legend>
        {STATUSES.map((status) => (
          <Count
            key={status}
            mark={<span className="size-1.5 rounded-full" style={{ background: STATUS_COLOURS[status] }} />}
            label={say(`status.${status}`)}
            count={artifacts.filter((artifact) => artifact.status === status).length}
            pressed={filters.status === status}
            onClick={() => useFilters.setState({ status: filters.status === status ? '' : status })}
          />
        ))}
      </fieldset>
      <fieldset className="flex flex-auto rounded-lg border px-1 pb-1">
        <legend className={legend}>{say('dashboard.signals')}</legend>
        {GRADES.map(signalCount)}
        <div className="flex flex-auto rounded-md border border-unknown border-dashed">
          {signalCount('insufficient_data')}
          <div className="flex flex-col justify-center">
            {SHORTFALLS.map((shortfall) => {
              const { count, pressed, onClick } = bySignal(shortfall);
              return (
                <button
                  key={shortfall}
                  type="button"
                  aria-pressed={pressed}
                  onClick={onClick}
                  className={`flex justify-between gap-2 whitespace-nowrap px-1.5 text-muted text-xs ${PRESSABLE}`}
                >
                  {say(`shortfall.${shortfall}`)} <span className="text-ink">{whole(count)}</span>
                </button>
              );
            })}
          </div>
        </div>
      </fieldset>
    </div>
  );
}
