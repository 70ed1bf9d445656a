import { FolderPlus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { choosePath } from '../engine/bridge.ts';
import { useSay } from '../engine/preferences.ts';
import { useAction } from '../engine/useAction.ts';
import { useQuery } from '../engine/useQuery.ts';
import { Button } from '../kit/Button.tsx';
import { Loaded, ProblemNotice } from '../kit/Feedback.tsx';

function FolderRow({ folder, note, children }: { folder: string; note: string; children?: ReactNode }): ReactNode {
  return (
    <li className="flex min-h-9 items-center gap-3 py-1 pr-1 pl-3">
      <span className="min-w-0 flex-1 break-all font-mono text-xs">{folder}</span>
      <span className="shrink-0 text-muted text-xs">{note}</span>
      <span className="flex w-7 shrink-0">{children}</span>
    </li>
  );
}

export function SkillFolders(): ReactNode {
  const say = useSay();
  const folders = useQuery('skills.folders', {});
  const add = useAction('skills.addFolder');
  const remove = useAction('skills.removeFolder');
  const choose = async (): Promise<void> => {
    const path = await choosePath({ kind: 'folder' });
    if (path) await add.run({ path });
  };
  return (
    <>
      <p className="text-muted">{say('skills.foldersText')}</p>
      <Loaded query={folders}>
        {({ own, added }) => (
          <ul className="divide-y rounded-md border">
            <FolderRow folder={own} note={say('skills.source.own')} />
            {added.map(({ folder, exists, skills }) => (
              <FolderRow
                key={folder}
                folder={folder}
                note={exists ? say('skills.count', { count: skills }) : say('skills.folderMissing')}
              >
                <Button
                  look="quiet"
                  icon={X}
                  title={say('skills.removeFolder')}
                  onClick={() => remove.run({ folder })}
                />
              </FolderRow>
            ))}
          </ul>
        )}
      </Loaded>
      <ProblemNotice problem={add.problem ?? remove.problem} />
      <Button icon={FolderPlus} className="self-start" onClick={choose}>
        {say('skills.addFolder')}
      </Button>
    </>
  );
}
