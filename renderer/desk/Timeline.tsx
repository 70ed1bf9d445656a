import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Entry } from '../../shared/desk/journal.ts';
import type { Desk } from '../../shared/operations/desk.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { Empty, Loaded } from '../kit/Feedback.tsx';
import { Checkbox, TextInput } from '../kit/Field.tsx';
import { Card, Scroller } from '../kit/Layout.tsx';
import { Steps } from './Steps.tsx';

const isAction = ({ kind }: Entry): boolean => kind !== 'report' && kind !== 'challenge';

/** By symbol, with the desk's own entries under no symbol and first. */
function storiesIn(entries: readonly Entry[]): [symbol: string, entries: Entry[]][] {
  const stories = Map.groupBy(entries, (entry) => ('symbol' in entry && entry.symbol) || '');
  return [...stories].sort(([a], [b]) => Number(a !== '') - Number(b !== ''));
}

export function Timeline({ desk }: { desk: Desk }): ReactNode {
  const say = useSay();
  const [chosen, setChosen] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  const query = useQuery('desk.timeline', { desk: desk.id, date: chosen });
  return (
    <Loaded query={query}>
      {({ date, trading_dates, entries }) => {
        if (date === null) return <Empty title={say('desk.notRun')} />;
        const shown = chosen ?? date;
        const earlier = trading_dates.findLast((other) => other < shown);
        const later = trading_dates.find((other) => other > shown);
        const stories = storiesIn(entries).filter(([, story]) => showsAll || story.some(isAction));
        return (
          <>
            <div className="flex shrink-0 items-center gap-2">
              <Button
                icon={ChevronLeft}
                title={say('desk.timeline.earlier')}
                disabled={!earlier}
                onClick={() => setChosen(earlier)}
              />
              <TextInput
                type="date"
                aria-label={say('common.date')}
                max={desk.date ?? undefined}
                value={shown}
                onChange={(typed) => typed && setChosen(typed)}
              />
              <Button
                icon={ChevronRight}
                title={say('desk.timeline.later')}
                disabled={!later}
                onClick={() => setChosen(later)}
                className="mr-2"
              />
              <Checkbox label={say('desk.timeline.all')} value={showsAll} onChange={setShowsAll} />
            </div>
            <Scroller key={date} className="flex-1 gap-3">
              {stories.map(([symbol, story]) => (
                <Card key={symbol} title={symbol || say('desk.timeline.desk')}>
                  <Steps entries={story} />
                </Card>
              ))}
              {stories.length === 0 && <Empty title={say('desk.timeline.none')} />}
            </Scroller>
          </>
        );
      }}
    </Loaded>
  );
}
