import { Engine } from '../../engine/engine.ts';
import { userHome } from '../../engine/home.ts';
import { CommandFailure, type Terminal } from '../terminal.ts';

export function addCommands(terminal: Terminal): void {
  const manage = async (name: 'sample.create' | 'sample.remove'): Promise<unknown> => {
    const result = await new Engine(userHome()).call(name, {}, terminal.caller);
    if (!result.ok) throw new CommandFailure(result.problem);
    return result.value;
  };
  terminal.program.hook('preAction', async () => {
    if (terminal.options.sample) await manage('sample.create');
  });
  terminal
    .group('sample', 'Manage the generated sample that --sample uses')
    .command('remove')
    .description('Delete the sample; your own data is untouched')
    .action(async () => terminal.print(await manage('sample.remove'), () => terminal.say('sample.removed')));
}
