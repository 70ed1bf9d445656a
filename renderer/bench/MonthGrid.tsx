import type { ReactNode } from 'react';
import { fixed } from '../../shared/format.ts';
import type { FactorSheet } from '../../shared/operations/bench.ts';
import { usePreferences, useSay } from '../engine/preferences.ts';
import { Card } from '../kit/Layout.tsx';

const MONTHS = Array.from({ length: 12 }, (_, at) => String(at + 1).padStart(2, '0'));
/** In percent. Any deeper, and the figure could not be read on it. */
const DEEPEST_TINT = 45;

export function MonthGrid({ months }: { months: FactorSheet['months'] }): ReactNode {
  const say = useSay();
  const language = usePreferences((preferences) => preferences.language);
  const monthName = new Intl.DateTimeFormat(language, { month: 'short', timeZone: 'UTC' });
  const ics = new Map(months.map(({ month, ic }) => [month, ic]));
  const years = [...new Set(months.map(({ month }) => month.slice(0, 4)))].reverse();
  const largest = Math.max(...months.map(({ ic }) => Math.abs(ic)));
  const tint = (ic: number): string =>
    `color-mix(in srgb, var(--color-${ic < 0 ? 'loss' : 'gain'}) ${(DEEPEST_TINT * Math.abs(ic)) / largest}%, transparent)`;
  return (
    <Card title={say('bench.icByMonth')} className="shrink-0">
      <table className="w-full table-fixed border-separate border-spacing-0.5 text-center text-xs">
        <thead className="text-muted">
          <tr>
            <td className="w-11" />
            {MONTHS.map((month) => (
              <th key={month} scope="col" className="font-normal">
                {monthName.format(new Date(`2000-${month}`))}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {years.map((year) => (
            <tr key={year} className="h-6">
              <th scope="row" className="text-left font-normal text-muted">
                {year}
              </th>
              {MONTHS.map((month) => {
                const ic = ics.get(`${year}-${month}`);
                return ic === undefined ? (
                  <td key={month} className="hatched rounded-sm opacity-25" />
                ) : (
                  <td key={month} className="rounded-sm" style={{ background: tint(ic) }}>
                    {fixed(ic, 3)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}
