import type { Command } from 'commander';
import {
  describeVerified,
  type VerifiedRow,
  type VerifyProgress,
  verifiedCsv,
  verify,
} from '../judge/package/verify.ts';
import { type SandboxChoice, sandboxOption, timeLimitOption } from './arguments.ts';
import { EXIT_BAD_INPUT, EXIT_WRONG } from './exit.ts';
import { describePath, nativeTools, printSetup } from './problem.ts';
import { printData, printError, showStatusLine } from './terminal.ts';

const HELP = `
The package's programs are built and run in the system's sandbox.
The CSV goes to standard output, and progress to standard error.`;

function showProgress({ done, total, program, test }: VerifyProgress): void {
  showStatusLine(`[${done + 1}/${total}] ${program}: ${test || 'building'}`);
}

function describeRow({ program, verdict, expected, agrees, test, detail }: VerifiedRow): string {
  const line = `${program}: ${verdict}${test && ` on ${test}`}`;
  if (agrees) {
    return line;
  }
  return `${line}${agrees === null ? '' : `, but expected ${expected}`}. ${detail}`.trimEnd();
}

async function verifyPackage(
  path: string,
  options: SandboxChoice & { timeLimit?: number },
): Promise<void> {
  const description = await describePath(path, options.timeLimit);
  printSetup(description.notes);

  let done = 0;
  function onRow(row: VerifiedRow): void {
    showStatusLine('');
    printError(`[${++done}/${description.submissions.length}] ${describeRow(row)}`);
  }
  const tools = { ...(await nativeTools(options)), onProgress: showProgress, onRow };
  const { rows, seconds } = await verify(description, tools);

  if (rows.some(({ agrees }) => agrees === false)) {
    process.exitCode = EXIT_WRONG;
  } else if (rows.every(({ agrees }) => agrees === null)) {
    process.exitCode = EXIT_BAD_INPUT;
  }
  printData(verifiedCsv(rows));
  printError(`${describeVerified(rows)} The time limit was ${seconds} s.`);
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description("judge a problem package's own submissions, and print the verdicts as CSV")
    .argument('<package>', 'its folder, or its .zip or .kpp file')
    .addOption(timeLimitOption())
    .addOption(sandboxOption())
    .addHelpText('after', HELP)
    .action(verifyPackage);
}
