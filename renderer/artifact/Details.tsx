import type { ReactNode } from 'react';
import type { ArtifactField } from '../../shared/artifact.ts';
import { localTime } from '../../shared/format.ts';
import { useSay } from '../engine/preferences.ts';
import { Card, Facts } from '../kit/Layout.tsx';
import { choicesFor, SECTION_NAMES, SECTIONS, textOf } from './fields.ts';
import type { Shown } from './history.ts';

export function Details({ shown: { artifact, policy } }: { shown: Shown }): ReactNode {
  const say = useSay();
  const { id, version, created_at, disabled_at, disabled_reason } = artifact;
  const fact = (field: ArtifactField): [string, string] => {
    const text = textOf(artifact, field);
    return [say(`field.${field}`), text && (new Map(choicesFor(field, say)).get(text) ?? text)];
  };
  const record: [string, ReactNode][] = [
    ['ID', id],
    [say('artifact.version'), version],
    [say('artifact.policy'), `${policy.name} v${policy.version}`],
    [say('artifact.created'), localTime(created_at)],
    [say('artifact.lastDisabled'), disabled_at && `${localTime(disabled_at)} · ${disabled_reason ?? ''}`],
  ];
  return (
    <div className="grid grid-cols-2 gap-3">
      {SECTION_NAMES.filter((section) => SECTIONS[section].some((field) => textOf(artifact, field))).map((section) => (
        <Card key={section} title={say(`fields.${section}`)}>
          <Facts facts={[...SECTIONS[section].map(fact), ...(section === 'basics' ? record : [])]} />
        </Card>
      ))}
    </div>
  );
}
