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
  // The launcher opens the window itself whenever it can, so this runs only when it cannot.
  terminal.program
    .command('open')
    .description('Open the window; what follows goes to Electron, such as --disable-gpu')
    .allowUnknownOption()
    .allowExcessArguments()
    .action(() => terminal.program.error('There is no display here. Run it on a desktop or over `ssh -X`.'));
  terminal
    .group('sample', 'Manage the generated sample that --sample uses')
    .command('remove')
    .description('Delete the sample; your own data is untouched')
    .action(async () => terminal.print(await manage('sample.remove'), () => terminal.say('sample.removed')));
}
