import type { ReactNode } from 'react';
import { benchRemarks, describeBench } from '../../shared/formulas/remarks.ts';
import type { BenchResult } from '../../shared/operations/bench.ts';
import { useSay } from '../engine/preferences.ts';
import { Button } from '../kit/Button.tsx';
import { Note } from '../kit/Feedback.tsx';
import { goTo } from '../shell/navigation.ts';

export function BenchOutcome({ result, onClose }: { result: BenchResult; onClose(): void }): ReactNode {
  const say = useSay();
  return (
    <Note>
      <div className="flex items-start gap-2">
        <div role="status" className="flex min-w-0 flex-1 flex-col gap-1">
          <p className="font-medium">{describeBench(result, say)}</p>
          {benchRemarks(result, say).map((remark) => (
            <p key={remark} className="text-muted text-xs">
              {remark}
            </p>
          ))}
        </div>
        <Button onClick={() => goTo('review')}>{say('bench.seeRecommendations')}</Button>
        <Button look="quiet" onClick={onClose}>
          {say('common.close')}
        </Button>
      </div>
    </Note>
  );
}
