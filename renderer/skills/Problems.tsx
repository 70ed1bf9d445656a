import { Check, ChevronDown, ChevronRight, CircleAlert, TriangleAlert, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { SkillProblem } from '../../shared/operations/skills.ts';
import { useSay } from '../engine/preferences.ts';
import { Button } from '../kit/Button.tsx';

interface Props {
  problems: SkillProblem[];
  onReveal(offset: number): void;
  /** With no problem given, all that can be. */
  onFix(problem?: SkillProblem): void;
}

export function Problems({ problems, onReveal, onFix }: Props): ReactNode {
  const say = useSay();
  const [open, setOpen] = useState(true);
  return (
    <section aria-label={say('skills.problems')} className="flex max-h-44 shrink-0 flex-col border-t bg-panel">
      <div className="flex h-8 shrink-0 items-center gap-1.5 pr-2 pl-3 text-muted text-xs">
        {problems.length === 0 ? (
          <>
            <Check size={13} aria-hidden /> {say('skills.noProblems')}
          </>
        ) : (
          <Button
            look="quiet"
            icon={open ? ChevronDown : ChevronRight}
            aria-expanded={open}
            className="-ml-2.5"
            onClick={() => setOpen(!open)}
          >
            {say('skills.problemCount', { count: problems.length })}
          </Button>
        )}
        {problems.filter(({ fix }) => fix).length > 1 && (
          <Button look="quiet" icon={WandSparkles} className="ml-auto" onClick={() => onFix()}>
            {say('skills.fixAll')}
          </Button>
        )}
      </div>
      <ul hidden={!open} className="overflow-auto">
        {problems.map((problem) => {
          const { severity, rule, from, line, message, fix } = problem;
          const Icon = severity === 'error' ? CircleAlert : TriangleAlert;
          return (
            <li
              key={`${rule} ${from} ${message}`}
              className="flex min-h-8 items-center gap-2 py-0.5 pr-2 pl-3 hover:bg-hover"
            >
              <Icon
                size={14}
                role="img"
                aria-label={say(`skills.severity.${severity}`)}
                className={`shrink-0 ${severity === 'error' ? 'text-danger' : 'text-warning'}`}
              />
              <button type="button" className="min-w-0 flex-1 break-words text-left" onClick={() => onReveal(from)}>
                {message}{' '}
                {from > 0 && (
                  <span className="whitespace-nowrap text-muted text-xs">{say('skills.line', { line })}</span>
                )}
              </button>
              {fix && <Button onClick={() => onFix(problem)}>{fix}</Button>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
