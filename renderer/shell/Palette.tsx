import { Command as Menu } from 'cmdk';
import { type ReactNode, useState } from 'react';
import { ACTION_COMMANDS, SCREEN_COMMANDS } from '../../shared/commands.ts';
import { translator } from '../../shared/messages/index.ts';
import { THEMES } from '../../shared/preferences.ts';
import { LANGUAGES } from '../../shared/vocabulary.ts';
import { changePreferences, useSay } from '../engine/preferences.ts';
import { useQuery } from '../engine/useQuery.ts';
import { StatusBadge } from '../kit/Badge.tsx';
import { Modal } from '../kit/Dialog.tsx';
import { MODIFIER, type PaletteAction, runCommand, useOffered } from './commands.ts';
import { closeDialog, openArtifact } from './navigation.ts';

const MOST_ARTIFACTS = 20;
const ITEM = 'flex h-8 cursor-pointer items-center justify-between gap-3 rounded-md px-2 aria-selected:bg-hover';
const GROUP =
  '[&_[cmdk-group-heading]]:px-2 [&_[cmdk-group-heading]]:py-1.5 [&_[cmdk-group-heading]]:text-muted [&_[cmdk-group-heading]]:text-xs';

const ALWAYS: (PaletteAction & { key?: string })[] = [
  ...[...ACTION_COMMANDS, ...SCREEN_COMMANDS]
    .filter(({ id }) => id !== 'palette')
    .map(({ id, label, key }) => ({ label, key, run: () => runCommand(id) })),
  ...THEMES.map((theme) => ({ label: `theme.${theme}` as const, run: () => changePreferences({ theme }) })),
  ...LANGUAGES.map((language) => ({
    label: `language.${language}` as const,
    run: () => changePreferences({ language }),
  })),
];

export function Palette(): ReactNode {
  const say = useSay();
  const [search, setSearch] = useState('');
  const words = search.toLowerCase().split(/\s+/);
  const matches = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const offered: typeof ALWAYS = Object.values(useOffered()).flat();
  const actions = [...offered, ...ALWAYS].filter(({ label }) =>
    LANGUAGES.some((language) => matches(translator(language)(label))),
  );
  const listed = useQuery('registry.list', {}).data?.artifacts ?? [];
  const found = search
    ? listed.filter(({ name, universe, id }) => matches(`${name} ${universe}`) || id === search)
    : [];
  // An exact name and then the shortest, so that "BM" comes before "BMdec" and "AccrualsBM".
  const distance = ({ name }: { name: string }): number => (words.includes(name.toLowerCase()) ? 0 : name.length);
  const artifacts = found.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_ARTIFACTS);
  return (
    <Modal label={say('command.palette')} onClose={closeDialog} className="mt-[14vh] w-[560px]">
      <Menu label={say('command.palette')} shouldFilter={false} loop>
        <Menu.Input
          value={search}
          onValueChange={setSearch}
          placeholder={say('command.palette')}
          className="h-11 w-full border-b px-4 text-base outline-none"
        />
        <Menu.List label={say('palette.actions')} className="max-h-96 overflow-auto p-1.5">
          <Menu.Empty className="p-4 text-center text-muted">{say('palette.empty')}</Menu.Empty>
          {actions.length > 0 && (
            <Menu.Group heading={say('palette.actions')} className={GROUP}>
              {actions.map(({ label, key, run }) => (
                <Menu.Item
                  key={label}
                  value={label}
                  className={ITEM}
                  onSelect={() => {
                    closeDialog();
                    run();
                  }}
                >
                  {say(label)}
                  {key && <kbd className="font-sans text-muted text-xs">{MODIFIER + key.toUpperCase()}</kbd>}
                </Menu.Item>
              ))}
            </Menu.Group>
          )}
          {artifacts.length > 0 && (
            <Menu.Group heading={say('palette.artifacts')} className={GROUP}>
              {artifacts.map(({ id, name, universe, status }) => (
                <Menu.Item key={id} value={id} className={ITEM} onSelect={() => openArtifact(id)}>
                  <span className="truncate">
                    {name} <span className="text-muted">{universe}</span>
                  </span>
                  <StatusBadge status={status} />
                </Menu.Item>
              ))}
            </Menu.Group>
          )}
        </Menu.List>
      </Menu>
    </Modal>
  );
}
