import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { localDate } from '../../shared/days.ts';
import { useSay } from '../engine/preferences.ts';
import { Button } from '../kit/Button.tsx';

/** The date that the dashboard, the review and artifact pages look from. Undefined is today. */
export const useAsOf = create<string | undefined>(() => undefined);

export function setAsOf(date: string | undefined): void {
  useAsOf.setState(date, true);
}

/** A year that is still being typed passes through 0002, 0020 and 0202. */
export function isWholeDate(text: string): boolean {
  return /^[12]\d{3}-/.test(text);
}

export function AsOfPicker(): ReactNode {
  const say = useSay();
  const asOf = useAsOf();
  const today = localDate(new Date());
  return (
    <>
      <label className="flex items-center gap-2 text-muted">
        {say('dashboard.asOf')}
        <input
          type="date"
          className={`control h-7 ${asOf ? 'border-accent' : ''}`}
          // Uncontrolled, so that a half-typed date stays; the ref follows changes made elsewhere.
          ref={(input) => {
            if (input && input !== document.activeElement) input.value = asOf ?? today;
          }}
          onChange={({ target: { value } }) => isWholeDate(value) && setAsOf(value === today ? undefined : value)}
        />
      </label>
      {asOf && <Button look="quiet" icon={Undo2} title={say('dashboard.today')} onClick={() => setAsOf(undefined)} />}
    </>
  );
}
