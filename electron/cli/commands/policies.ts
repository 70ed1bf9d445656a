import { type Command, InvalidArgumentError } from 'commander';
import { toDate } from '../../../shared/days.ts';
import { Fault } from '../../../shared/fault.ts';
import type { ListedPolicy } from '../../../shared/operations/policies.ts';
import { type Course, type Difference, differences, everRetired } from '../../../shared/policies/differences.ts';
import { type FlatSettings, withChanges } from '../../../shared/policies/settings.ts';
import { policyNamed } from '../../policies/policies.ts';
import { numberArgument, type Terminal } from '../terminal.ts';
import {
  type DatedDifference,
  describeComparison,
  describeDiagnosis,
  describePolicies,
  describePolicy,
  describeRates,
} from './policy-tables.ts';
import { artifactCommand } from './registry.ts';

function collectSetting(assignment: string, changes: FlatSettings): FlatSettings {
  const [, path, text = ''] = /^([\w.]+)=(.*)$/.exec(assignment) ?? [];
  if (!path) throw new InvalidArgumentError('Write it as setting=number.');
  return { ...changes, [path]: numberArgument(text) };
}

function withSettings(command: Command): Command {
  return command.option(
    '--set <setting=number>',
    'change a setting, such as to_decayed=3; repeatable',
    collectSetting,
    {},
  );
}

async function findPolicy(terminal: Terminal, name: string): Promise<ListedPolicy> {
  const { policies } = await terminal.call('policies.list', {});
  return policyNamed(policies, name);
}

function withDates({ current, draft, ...artifact }: Difference): DatedDifference {
  const dated = ({ changes, ...course }: Course): DatedDifference['draft'] => ({
    ...course,
    changes: changes.map(([day, to]) => ({ period_end: toDate(day), to })),
  });
  return { ...artifact, current: dated(current), draft: dated(draft) };
}

function addEditing(terminal: Terminal, policy: Command): void {
  policy
    .command('list', { isDefault: true })
    .description('List the policies and where they apply')
    .action(() => terminal.run('policies.list', {}, (output) => describePolicies(output, terminal.say)));
  policy
    .command('show <name>')
    .description("Print a policy's settings and versions")
    .action(async (name) =>
      terminal.print(await findPolicy(terminal, name), (found) => describePolicy(found, terminal.say)),
    );
  withSettings(policy.command('save <name>'))
    .description('Save a new version of a policy, or a new policy')
    .option('--from <policy>', 'make a new policy, starting from this one')
    .action(async (name, { from, set }) => {
      const { settings, version } = await findPolicy(terminal, from ?? name);
      const input = { name, settings: withChanges(settings, set), follows: from === undefined ? version : 0 };
      await terminal.run('policies.save', input, ({ changed, ...saved }) =>
        terminal.say(changed ? 'lab.saved' : 'lab.unchanged', saved),
      );
    });
  const assign = (name: string | null, target: { universe?: string; artifact?: string }): Promise<void> =>
    terminal.run('policies.assign', { policy: name, ...target }, ({ changed }) =>
      terminal.say('lab.assigned', { count: changed }),
    );
  const targeted = (command: string, description: string): Command =>
    policy
      .command(command)
      .description(description)
      .option('--universe <universe>', 'a universe')
      .option('--artifact <artifact>', 'one artifact, by name or id');
  targeted('assign <name>', 'Have a policy judge an artifact, a universe, or else the workspace').action(assign);
  targeted('unassign', 'Remove an assignment, so that the wider one applies').action((target) => assign(null, target));
}

function addTrials(terminal: Terminal, policy: Command): void {
  const trial = (command: string, description: string): Command =>
    withSettings(policy.command(command))
      .description(description)
      .option('--universe <universe>', 'only this universe');

  trial('compare <name>', 'Replay a policy, with any changes, beside those in force; writes nothing')
    .option('--admission', 'artifacts must earn admission, instead of starting active')
    .action(async (name, { set, ...scope }) => {
      const settings = withChanges((await findPolicy(terminal, name)).settings, set);
      const draft = await terminal.call('policies.replay', { ...scope, settings });
      const current = await terminal.call('policies.replay', scope);
      const comparison = {
        total: draft.artifacts.length,
        current: { retired: everRetired(current.artifacts), outcomes: current.outcomes },
        draft: { retired: everRetired(draft.artifacts), outcomes: draft.outcomes },
        differences: differences(current.artifacts, draft.artifacts).map(withDates),
      };
      terminal.print(comparison, () => describeComparison(comparison, terminal.say));
    });
  trial('rates [name]', "Simulate each artifact's false-retirement rate and detection delay").action(
    async (name, { set, universe }) => {
      if (name === undefined && Object.keys(set).length > 0) throw new Fault('policy_unnamed');
      const settings = name === undefined ? undefined : withChanges((await findPolicy(terminal, name)).settings, set);
      await terminal.run('policies.rates', { universe, settings }, (output) => describeRates(output, terminal.say));
    },
  );
}

export function addCommands(terminal: Terminal): void {
  const policy = terminal.group('policy', 'Try, save and assign policies');
  addEditing(terminal, policy);
  addTrials(terminal, policy);
  artifactCommand(terminal.program, 'diagnose', 'Say why an artifact decayed, as far as the data can tell')
    .option('--as-of <date>', 'from the readings up to a date')
    .action((artifact, { universe, asOf }) =>
      terminal.run('policies.diagnose', { artifact, universe, as_of: asOf }, (output) =>
        describeDiagnosis(output, terminal.say),
      ),
    );
}
