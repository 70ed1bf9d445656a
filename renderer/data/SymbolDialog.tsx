import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { toDay } from '../../shared/days.ts';
import type { Dataset } from '../../shared/operations/datasets.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Chart, dayAxis, GRID, Key, MARGIN, SERIES, tooltip, VALUE_AXIS } from '../kit/charts.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Loaded } from '../kit/Feedback.tsx';

/** A symbol to look at, and the day that drew attention to it. */
export interface Sighting {
  symbol: string;
  date?: string;
}

const ADJUSTED = 'var(--color-muted)';
const MARK = 'var(--color-warning)';

export function SymbolDialog({
  dataset,
  symbol,
  date,
  onClose,
}: Sighting & { dataset: Dataset; onClose(): void }): ReactNode {
  const say = useSay();
  const series = useQuery('datasets.series', { universe: dataset.universe, symbol }, { live: false });
  return (
    <Dialog wide title={symbol} onClose={onClose}>
      <div className="flex justify-end gap-4">
        <Key colour={SERIES.stroke}>{say('data.role.close')}</Key>
        {dataset.adjusted && <Key colour={ADJUSTED}>{say('data.adjustedClose')}</Key>}
        {date && (
          <Key colour={MARK} dashed>
            {date}
          </Key>
        )}
      </div>
      <div className="flex h-80 flex-col">
        <Loaded query={series}>
          {({ bars }) => (
            <Chart label={say('data.role.close')} height={320}>
              <LineChart data={bars.map((bar) => ({ ...bar, day: toDay(bar.date) }))} margin={MARGIN}>
                <CartesianGrid {...GRID} />
                <XAxis {...dayAxis(toDay(dataset.first), toDay(dataset.last))} />
                <YAxis {...VALUE_AXIS} domain={['auto', 'auto']} />
                <Tooltip {...tooltip((price) => String(Number(price.toPrecision(7))))} />
                {date && <ReferenceLine x={toDay(date)} stroke={MARK} strokeDasharray="4 3" />}
                {dataset.adjusted && (
                  <Line {...SERIES} dataKey="adjusted" name={say('data.adjustedClose')} stroke={ADJUSTED} />
                )}
                <Line {...SERIES} dataKey="close" name={say('data.role.close')} />
              </LineChart>
            </Chart>
          )}
        </Loaded>
      </div>
    </Dialog>
  );
}
