import { type Command, Option } from 'commander';
import { randomSeed } from '../api/basics.ts';
import type { Data } from '../api/bytes.ts';
import type { GenerateOptions } from '../api/engine.ts';
import { KINDS, LEVELS } from '../generated/types.ts';
import { Inputs } from '../judge/problems/inputs.ts';
import { platformOf, Toolbox } from '../judge/problems/toolbox.ts';
import {
  judgeArgument,
  loadFor,
  type SandboxChoice,
  sandboxOption,
  seedOption,
} from './arguments.ts';
import { CommandError, unwrap, usageError } from './exit.ts';
import { describePath, isPath, nativeTools, printSetup, SAVE_IN_PACKAGE } from './problem.ts';
import { printData, printError } from './terminal.ts';

async function generateAt(
  path: string,
  seed: number,
  { kind = 'random', level, sandbox }: GenerateOptions & SandboxChoice,
): Promise<Data> {
  if (level !== undefined) {
    throw usageError('only the six puzzles have levels');
  }
  const description = await describePath(path);
  const toolbox = new Toolbox(await nativeTools({ sandbox }), platformOf(description));
  const inputs = await Inputs.of(description, toolbox);
  printSetup(inputs.notes, inputs.format, SAVE_IN_PACKAGE);
  const input = await inputs.generate(seed, kind);
  if (input === null) {
    throw new CommandError(`${path}: the seed ${seed} gave no legal input of the kind ${kind}`);
  }
  return input;
}

async function generate(puzzle: string, options: GenerateOptions & SandboxChoice): Promise<void> {
  const seed = options.seed ?? randomSeed();
  const input = (await isPath(puzzle))
    ? await generateAt(puzzle, seed, options)
    : unwrap((await loadFor(puzzle)).generate(puzzle, { ...options, seed })).input;
  if (options.seed === undefined) {
    printError(`jumpboard: to get this input again, add --seed ${seed}`);
  }
  printData(input);
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('print an input that the judge could send')
    .addArgument(judgeArgument())
    .addOption(seedOption())
    .addOption(new Option('--kind <KIND>', 'what to aim for (default: random)').choices(KINDS))
    .addOption(
      new Option('--level <LEVEL>', 'a solvable puzzle to play instead')
        .choices(LEVELS)
        .conflicts('kind'),
    )
    .addOption(sandboxOption())
    .action(generate);
}
