import type { ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { toDay } from '../../shared/days.ts';
import { money } from '../../shared/desk/describe.ts';
import { percent } from '../../shared/format.ts';
import type { DeskDetail } from '../../shared/operations/desk.ts';
import { useSay } from '../engine/preferences.ts';
import { Chart, dayAxis, GRID, Key, MARGIN, SERIES, tooltip, VALUE_AXIS, ZERO_LINE } from '../kit/charts.tsx';
import { Card } from '../kit/Layout.tsx';

interface Curve {
  name: string;
  points: DeskDetail['equity'];
}

const LOOKS = [{ stroke: 'var(--color-accent)' }, { stroke: 'var(--color-muted)', strokeDasharray: '4 3' }];
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 4 });

/** Equity over drawdown, for one desk or two over the same days. */
export function Curves({
  curves,
  cash,
}: {
  curves: readonly [Curve] | readonly [Curve, Curve];
  cash: number;
}): ReactNode {
  const say = useSay();
  const rows = curves[0].points.map(({ date }, at) => ({
    day: toDay(date),
    points: curves.map(({ points }) => points[at]),
  }));
  const panes = [
    { field: 'equity', label: say('desk.equity'), height: 170, level: cash, tick: compact.format, format: money },
    { field: 'drawdown', label: say('desk.drawdown'), height: 100, level: 0, tick: percent, format: percent },
  ] as const;
  const legend = curves.map(({ name }, at) => (
    <Key key={name} colour={LOOKS[at]?.stroke ?? ''} dashed={at > 0}>
      {name}
    </Key>
  ));
  return (
    <Card title={say('desk.curves')} actions={curves.length > 1 && legend} className="shrink-0">
      {panes.map(({ field, label, height, level, tick, format }) => (
        <Chart key={field} label={label} height={height}>
          <LineChart data={rows} margin={MARGIN} syncId="desk">
            <CartesianGrid {...GRID} />
            <XAxis {...dayAxis(rows[0]?.day ?? 0, rows.at(-1)?.day ?? 0)} hide={field === 'equity'} />
            <YAxis
              {...VALUE_AXIS}
              domain={['auto', field === 'equity' ? 'auto' : 0]}
              tickCount={height > 100 ? 5 : 3}
              tickFormatter={(value) => tick(value)}
            />
            <ReferenceLine {...ZERO_LINE} y={level} />
            <Tooltip {...tooltip(format)} />
            {curves.map(({ name }, at) => (
              <Line
                key={name}
                {...SERIES}
                {...LOOKS[at]}
                name={curves.length > 1 ? name : label}
                dataKey={(row: (typeof rows)[number]) => row.points[at]?.[field]}
              />
            ))}
          </LineChart>
        </Chart>
      ))}
    </Card>
  );
}
