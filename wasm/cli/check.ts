import type { Command } from 'commander';
import { customProblem } from '../judge/problems/custom.ts';
import { asJudgeText } from '../judge/problems/test-data.ts';
import { isFailure } from '../judge/verdict.ts';
import { announceChoice, loadFor, type SandboxChoice, sandboxOption } from './arguments.ts';
import { CommandError, EXIT_WRONG, printNotes, unwrap, usageError } from './exit.ts';
import { readInput } from './files.ts';
import { describePath, isPath, nativeTools, printSetup } from './problem.ts';
import { print } from './terminal.ts';

async function checkAt(
  path: string,
  inputPath: string,
  outputPath: string,
  options: SandboxChoice,
): Promise<void> {
  const tools = await nativeTools(options);
  const problem = await customProblem(await describePath(path), tools);
  printSetup(problem.notes);
  const { name, bytes } = await readInput(inputPath);
  const input = await asJudgeText(tools.engine, bytes);
  const objection = await problem.validate?.(input);
  if (objection) {
    throw new CommandError(`${name}: The judge would not send this input. ${objection}`);
  }

  const output = await asJudgeText(tools.engine, (await readInput(outputPath)).bytes);
  const { verdict, reason } = await problem.judge(input, output);
  const doubt = isFailure(verdict) && (await problem.doubt?.(input, false));
  print([verdict, reason, doubt].filter(Boolean).join('\n'));
  if (isFailure(verdict)) {
    process.exitCode = EXIT_WRONG;
  }
}

async function check(
  puzzle: string,
  inputPath: string,
  outputPath: string,
  options: SandboxChoice,
): Promise<void> {
  if (inputPath === '-' && outputPath === '-') {
    throw usageError('only one of the input and the output can come from standard input');
  }
  if (await isPath(puzzle)) {
    return checkAt(puzzle, inputPath, outputPath, options);
  }
  const engine = await loadFor(puzzle);
  const input = await readInput(inputPath);
  const output = await readInput(outputPath);
  announceChoice(engine, puzzle, input);
  const { verdict, summary, fault, notes, outputNotes } = unwrap(
    engine.check(puzzle, input.bytes, output.bytes),
    input.name,
  );

  printNotes(input.name, notes);
  printNotes(output.name, outputNotes);
  print(`${verdict}\n${summary}`);
  if (fault !== null) {
    const { line, column } = fault.spot;
    print(`${output.name}:${line}:${column}: case ${fault.caseIndex + 1}: ${fault.message}`);
    process.exitCode = EXIT_WRONG;
  }
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("judge a program's output, and say why")
    .argument('<puzzle>', "a puzzle id, a judge's name for it, auto, or the path of a problem")
    .argument('<input>', 'the input that the program was given, or -')
    .argument('<output>', 'what the program printed, or -')
    .addOption(sandboxOption())
    .action(check);
}
