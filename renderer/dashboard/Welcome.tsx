import { Database, FlaskConical, Hourglass, type LucideIcon, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSay } from '../engine/preferences.ts';
import { ActionState } from '../kit/Feedback.tsx';
import { goTo, openDialog } from '../shell/navigation.ts';
import { useOpenSample } from '../shell/sample.tsx';
import { MoveIn } from '../vibe/MoveIn.tsx';

function Way({
  icon: Icon,
  title,
  text,
  ...props
}: {
  icon: LucideIcon;
  title: string;
  text: string;
  disabled?: boolean;
  onClick(): void;
}): ReactNode {
  return (
    <button
      type="button"
      className="flex flex-col gap-1.5 rounded-lg border bg-raised p-4 text-left enabled:hover:border-accent disabled:cursor-progress"
      {...props}
    >
      <Icon size={18} className="mb-1 text-accent" aria-hidden />
      <span className="font-medium text-base">{title}</span>
      <span className="text-muted">{text}</span>
    </button>
  );
}

export function Welcome(): ReactNode {
  const say = useSay();
  const sample = useOpenSample();
  return (
    <div className="m-auto flex w-full max-w-3xl flex-col gap-4">
      <div className="mb-2 flex flex-col items-center gap-2 text-center">
        <Hourglass size={28} className="text-accent" aria-hidden />
        <h2 className="font-semibold text-2xl">{say('welcome.title')}</h2>
        <p className="text-base text-muted">{say('welcome.text')}</p>
      </div>
      <div className="grid grid-cols-3 gap-3">
        <Way
          icon={FlaskConical}
          title={say('sample.open')}
          text={say(sample.running ? 'common.working' : 'sample.about')}
          disabled={sample.running}
          onClick={sample.open}
        />
        <Way
          icon={Upload}
          title={say('welcome.import')}
          text={say('welcome.importText')}
          onClick={() => openDialog({ kind: 'import' })}
        />
        <Way
          icon={Database}
          title={say('welcome.prices')}
          text={say('welcome.pricesText')}
          onClick={() => goTo('data')}
        />
      </div>
      <ActionState action={sample} />
      <MoveIn onlyIfFound />
    </div>
  );
}
