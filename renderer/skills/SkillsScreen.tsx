import './skills.css';
import { BookOpen, FolderPlus, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { refreshQueries } from '../engine/bridge.ts';
import { useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { Empty, Loaded } from '../kit/Feedback.tsx';
import { Page } from '../kit/Layout.tsx';
import { usePaletteActions } from '../shell/commands.ts';
import { BinDialog } from './BinDialog.tsx';
import { NewSkillDialog } from './NameDialogs.tsx';
import { SkillFolders } from './SkillFolders.tsx';
import { SkillList } from './SkillList.tsx';
import { SkillPane } from './SkillPane.tsx';
import { useSelection } from './selection.ts';

const LOOK_EVERY_MS = 700;

/** Other programs change skills without touching the store, so the disk is looked at too. */
function useDiskChanges(name: string | undefined): void {
  const stamp = useQuery('skills.stamp', { name }, { everyMs: LOOK_EVERY_MS, live: false }).data?.stamp;
  useEffect(() => {
    if (stamp) refreshQueries();
  }, [stamp]);
}

function OpenSkill({ name }: { name: string }): ReactNode {
  const say = useSay();
  const query = useQuery('skills.open', { name });
  if (query.problem?.code === 'skill_unknown' || query.problem?.code === 'skill_misnamed')
    return <Empty icon={BookOpen} title={say('skills.gone', { name })} text={say('skills.goneText')} />;
  return (
    <Loaded query={query}>{(skill) => <SkillPane key={`${skill.name} ${skill.text === null}`} skill={skill} />}</Loaded>
  );
}

export function SkillsScreen(): ReactNode {
  const say = useSay();
  const name = useSelection((selection) => selection.name);
  const [dialog, setDialog] = useState<'new' | 'bin' | 'folders'>();
  const close = (): void => setDialog(undefined);
  useDiskChanges(name ?? undefined);
  const actions = [
    { label: 'skills.bin', icon: Trash2, look: 'quiet', run: () => setDialog('bin') },
    { label: 'skills.folders', icon: FolderPlus, look: 'quiet', run: () => setDialog('folders') },
    { label: 'skills.new', icon: Plus, look: 'plain', run: () => setDialog('new') },
  ] as const;
  usePaletteActions(actions);
  const buttons = actions.map(({ label, icon, look, run }) => (
    <Button key={label} icon={icon} look={look} onClick={run}>
      {say(label)}
    </Button>
  ));
  return (
    <Page flush title={say('screen.skills')} actions={buttons}>
      <SkillList />
      <div className="flex min-w-0 flex-1 flex-col">{name && <OpenSkill key={name} name={name} />}</div>
      {dialog === 'new' && <NewSkillDialog onClose={close} />}
      {dialog === 'bin' && <BinDialog onClose={close} />}
      {dialog === 'folders' && (
        <Dialog title={say('skills.folders')} onClose={close}>
          <SkillFolders />
        </Dialog>
      )}
    </Page>
  );
}
