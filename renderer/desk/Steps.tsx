import {
  ArrowLeftRight,
  Ban,
  Check,
  FileText,
  Layers,
  Lightbulb,
  type LucideIcon,
  MessageCircleQuestion,
  Scissors,
  Send,
  ShieldCheck,
  TrendingDown,
  TriangleAlert,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { describe } from '../../shared/desk/describe.ts';
import type { Entry } from '../../shared/desk/journal.ts';
import { useSay } from '../engine/preferences.ts';

const ICONS: Record<Entry['kind'], LucideIcon> = {
  basis: Layers,
  report: FileText,
  challenge: MessageCircleQuestion,
  remainder: ArrowLeftRight,
  proposal: Lightbulb,
  verdict: ShieldCheck,
  order: Send,
  fill: Check,
  unfilled: Ban,
  action: Scissors,
  guard: TrendingDown,
  failure: TriangleAlert,
};

function isAlarming(entry: Entry): boolean {
  if (entry.kind === 'verdict') return entry.outcome !== 'approved';
  return entry.kind === 'report' ? entry.report.unsupported.length > 0 : entry.kind === 'failure';
}

/** Journal entries down a line, oldest first. */
export function Steps({ entries, dated }: { entries: readonly Entry[]; dated?: boolean }): ReactNode {
  const say = useSay();
  return (
    <ol>
      {entries.map((entry, at) => {
        const [headline, ...details] = describe(entry, say);
        const Icon = isAlarming(entry) ? TriangleAlert : ICONS[entry.kind];
        return (
          <li key={entry.id} className="group flex gap-2.5">
            {dated && (
              <span className="w-20 shrink-0 text-muted">{entry.date !== entries[at - 1]?.date && entry.date}</span>
            )}
            <div className="flex flex-col items-center gap-1 pt-0.5">
              <Icon size={14} className={`shrink-0 ${isAlarming(entry) ? 'text-danger' : 'text-muted'}`} aria-hidden />
              <span className="w-px flex-1 bg-line group-last:hidden" />
            </div>
            <span className="w-20 shrink-0 text-muted">{say(`desk.kind.${entry.kind}`)}</span>
            <div className="min-w-0 break-words pb-2.5 group-last:pb-0">
              <p>{headline}</p>
              {[...new Set(details)].map((detail) => (
                <p key={detail} className="text-muted text-xs leading-[18px]">
                  {detail}
                </p>
              ))}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
