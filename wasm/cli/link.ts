import { type Command, InvalidArgumentError, Option } from 'commander';
import { linkTarget, SAFE_LINK_LENGTH } from '../api/basics.ts';
import { decodeLink, encodeLink } from '../api/link.ts';
import {
  announceChoice,
  inputArgument,
  loadFor,
  puzzleArgument,
  resolvePuzzle,
} from './arguments.ts';
import { unwrap } from './exit.ts';
import { readInput } from './files.ts';
import { DEFAULT_ADDRESS } from './serve.ts';
import { print, printData, printError } from './terminal.ts';

function withoutFragment(address: string): string {
  if (!URL.canParse(address)) {
    throw new InvalidArgumentError(
      'Expected a whole address, such as https://example.org/puzzles/',
    );
  }
  return address.replace(/#.*/s, '');
}

export function baseOption(): Option {
  return new Option('--base <URL>', 'the address of the site')
    .default(DEFAULT_ADDRESS)
    .argParser(withoutFragment);
}

async function link(
  name: string,
  path: string | undefined,
  { base }: { base: string },
): Promise<void> {
  const engine = await loadFor(name);
  const file = await readInput(path);
  // A link may hold a malformed input, to show the error. Only a file that is not text is refused.
  unwrap(engine.call('decode', { input: file.bytes }), file.name);
  announceChoice(engine, name, file);

  const address =
    base +
    encodeLink({ ...linkTarget(resolvePuzzle(engine, name, file), name), input: file.bytes });
  if (address.length > SAFE_LINK_LENGTH) {
    printError(
      `jumpboard: chat programs may cut a link of ${address.length} characters. The file is safer.`,
    );
  }
  print(address);
}

async function decode(given: string): Promise<void> {
  const address = given === '-' ? Buffer.from((await readInput()).bytes).toString() : given;
  printData(unwrap(decodeLink(address)).input);
}

export function addLinks(program: Command): void {
  program
    .command('link')
    .description('print a link that opens the input on the site')
    .addArgument(puzzleArgument())
    .addArgument(inputArgument())
    .addOption(baseOption())
    .action(link);

  program
    .command('decode')
    .description('print the input that a link holds')
    .argument('<link>', 'a link, or - to read a long one from standard input')
    .action(decode);
}
