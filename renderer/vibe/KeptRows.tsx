import { type ReactNode, useState } from 'react';
import type { KeptRow } from '../../shared/operations/vibe.ts';
import { columnsOf, KEPT_KINDS, type KeptKind } from '../../shared/vibe.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { DataTable } from '../kit/DataTable.tsx';
import { Card, Tabs } from '../kit/Layout.tsx';
import type { Column } from '../kit/rows.ts';

const CHARACTER_WIDTH = 8;
const PADDING = 32;
const WIDEST = 300;

function toColumn(name: string, rows: readonly KeptRow[]): Column<KeptRow> {
  const longest = rows.reduce((most, row) => Math.max(most, String(row[name] ?? '').length), name.length);
  return {
    header: name,
    value: (row) => row[name] ?? null,
    numeric: rows.some((row) => typeof row[name] === 'number'),
    width: `minmax(${Math.min(longest * CHARACTER_WIDTH + PADDING, WIDEST)}px, 1fr)`,
  };
}

/** Shows nothing for an artifact that did not come from Vibe-Trading. */
export function KeptRows({ artifact }: { artifact: string }): ReactNode {
  const say = useSay();
  const { data } = useQuery('vibe.kept', { artifact });
  const [chosen, choose] = useState<KeptKind>();
  const kinds = KEPT_KINDS.filter((kind) => data?.[kind].length);
  const kind = kinds.find((kind) => kind === chosen) ?? kinds[0];
  if (!data || !kind) return null;
  const rows = data[kind];
  return (
    <Card title={say('vibe.kept')}>
      <Tabs<KeptKind>
        label={say('vibe.kept')}
        tabs={kinds.map((one) => [one, say(`vibe.kept.${one}`)])}
        value={kind}
        onChange={choose}
      />
      <DataTable
        key={kind}
        label={say(`vibe.kept.${kind}`)}
        rows={rows}
        columns={columnsOf(rows).map((name) => toColumn(name, rows))}
        className="max-h-80"
      />
    </Card>
  );
}
