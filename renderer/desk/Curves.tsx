import { Fragment, type ReactNode } from 'react';
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { toDay } from '../../shared/days.ts';
import { money } from '../../shared/desk/describe.ts';
import { LIMITS } from '../../shared/desk/settings.ts';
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
const REDUCE_ONLY_LINE = {
  y: -LIMITS.reduceOnlyFrom,
  stroke: 'var(--color-warning)',
  strokeDasharray: '2 3',
  ifOverflow: 'extendDomain',
} as const;
/** Gives a flat curve an axis with distinct ticks. */
const LEAST_SPAN = [0.99, 1.01];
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
    {
      field: 'equity',
      label: say('desk.equity'),
      height: 160,
      level: cash,
      tick: (amount: number) => compact.format(amount),
      format: money,
    },
    {
      field: 'drawdown',
      label: say('desk.drawdown'),
      height: 104,
      level: 0,
      tick: (fall: number) => percent(fall),
      format: percent,
    },
  ] as const;
  const legend = curves.map(({ name }, at) => (
    <Key key={name} colour={LOOKS[at]?.stroke ?? ''} dashed={at > 0}>
      {name}
    </Key>
  ));
  return (
    <Card title={say('desk.equity')} actions={curves.length > 1 && legend} className="shrink-0">
      {panes.map(({ field, label, height, level, tick, format }) => (
        <Fragment key={field}>
          {field === 'drawdown' && (
            <div className="flex justify-between">
              <h3 className="font-medium">{label}</h3>
              <Key colour={REDUCE_ONLY_LINE.stroke} dashed>
                {say('desk.reduceOnlyLine')}
              </Key>
            </div>
          )}
          <Chart label={label} height={height}>
            <LineChart data={rows} margin={{ ...MARGIN, top: 8, bottom: 8 }} syncId="desk">
              <CartesianGrid {...GRID} />
              <XAxis {...dayAxis(rows[0]?.day ?? 0, rows.at(-1)?.day ?? 0)} hide={field === 'equity'} />
              <YAxis
                {...VALUE_AXIS}
                niceTicks="snap125"
                interval={0}
                domain={['auto', field === 'equity' ? 'auto' : 0]}
                tickCount={field === 'equity' ? 5 : 4}
                tickFormatter={tick}
              />
              <ReferenceLine {...ZERO_LINE} y={level} />
              {field === 'drawdown' ? (
                <ReferenceLine {...REDUCE_ONLY_LINE} />
              ) : (
                LEAST_SPAN.map((share) => (
                  <ReferenceLine key={share} y={share * cash} stroke="none" ifOverflow="extendDomain" />
                ))
              )}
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
        </Fragment>
      ))}
    </Card>
  );
}
