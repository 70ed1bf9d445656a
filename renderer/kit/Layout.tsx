import type { KeyboardEvent, ReactNode } from 'react';

interface PageProps {
  title: string;
  /** Before the title, such as a back button. */
  lead?: ReactNode;
  /** After the title, such as badges. */
  aside?: ReactNode;
  actions?: ReactNode;
  /** No padding and no scrolling, for a screen that lays out its own panes. */
  flush?: boolean;
  children: ReactNode;
}

/** A screen: a title bar over a column. A child with `min-h-0 flex-1` fills what is left. */
export function Page({ title, lead, aside, actions, flush, children }: PageProps): ReactNode {
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex h-12 shrink-0 items-center gap-2.5 border-b px-4">
        {lead}
        <h1 className="truncate font-semibold text-base">{title}</h1>
        {aside}
        <div className="ml-auto flex shrink-0 items-center gap-2">{actions}</div>
      </div>
      {flush ? (
        <div className="flex min-h-0 flex-1">{children}</div>
      ) : (
        <Scroller className="flex-1 gap-3 p-4">{children}</Scroller>
      )}
    </div>
  );
}

/** A column that scrolls, by keyboard too. */
export function Scroller({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling region must take the focus
    <div tabIndex={0} className={`flex min-h-0 flex-col overflow-auto ${className}`}>
      {children}
    </div>
  );
}

export function Card({
  title,
  actions,
  className = '',
  children,
}: {
  title: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section aria-label={title} className={`flex min-w-0 flex-col gap-2 rounded-lg border bg-raised p-3 ${className}`}>
      <div className="flex min-h-5 items-center justify-between gap-3">
        <h2 className="truncate font-medium">{title}</h2>
        {actions && <div className="flex shrink-0 items-center gap-2 text-muted text-xs">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Stat({
  label,
  value,
  hint,
  className = '',
}: {
  label: string;
  value: ReactNode;
  hint?: string;
  className?: string;
}): ReactNode {
  return (
    <div className="flex min-w-0 flex-col">
      <span className="truncate text-muted text-xs">{label}</span>
      <span className={`font-semibold text-lg leading-6 ${className}`}>{value}</span>
      {hint && <span className="truncate text-muted text-xs">{hint}</span>}
    </div>
  );
}

/** Names beside values. Empty ones are left out. */
export function Facts({ facts }: { facts: readonly (readonly [label: string, value: ReactNode])[] }): ReactNode {
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-1.5">
      {facts
        .filter(([, value]) => value || value === 0)
        .map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="whitespace-pre-wrap break-words">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface TabsProps<Value> {
  label: string;
  tabs: readonly (readonly [value: Value, label: string])[];
  value: Value;
  onChange(value: Value): void;
}

export function Tabs<Value extends string>({ label, tabs, value, onChange }: TabsProps<Value>): ReactNode {
  const step = (event: KeyboardEvent<HTMLElement>, from: number): void => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next =
      by && (event.currentTarget.parentElement?.children[(from + by + tabs.length) % tabs.length] as HTMLElement);
    if (!next) return;
    next.focus();
    next.click();
  };
  return (
    <div role="tablist" aria-label={label} className="flex shrink-0 gap-4 border-b">
      {tabs.map(([tab, text], index) => (
        <button
          key={tab}
          type="button"
          role="tab"
          aria-selected={tab === value}
          tabIndex={tab === value ? 0 : -1}
          onClick={() => onChange(tab)}
          onKeyDown={(event) => step(event, index)}
          className="-mb-px h-8 whitespace-nowrap border-transparent border-b-2 font-medium text-muted hover:text-ink aria-selected:border-accent aria-selected:text-ink"
        >
          {text}
        </button>
      ))}
    </div>
  );
}
