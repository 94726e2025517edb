// Linux's sandbox. The command gets a file system, a network and a list of processes of its own.
import { lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { MEGABYTE } from '../../../judge/runner.ts';
import { usageOf } from './linux-usage.ts';
import { DISK_MEGABYTES, hardLimits, MOST_PROCESSES, type Sandbox } from './sandbox.ts';

/** Without the last, a program could make a namespace of its own, and mount a disk of any size. */
const APART = [
  '--unshare-all',
  '--unshare-user',
  '--die-with-parent',
  '--cap-drop',
  'ALL',
  '--disable-userns',
];

const SYSTEM = /^(usr|s?bin|lib\w*|nix)$/;
const SYSTEM_SETTINGS = /^(alternatives|ld\.so\.cache|java.*|crypto-policies)$/;

/** Threads count too. The shells disagree on this limit's letter. */
const PROCESS_LIMIT = ['u', 'p']
  .map((letter) => `ulimit -${letter} ${8 * MOST_PROCESSES}`)
  .join(' || ');

const LISTING = '/listing';
/** The shell's own words, such as "Segmentation fault", are kept out of the program's. */
const RUN_AND_LIST = `exec 3>&2 2>/dev/null
  (exec "$0" "$@" 2>&3 3>&-)
  status=$?
  for name in *; do [ -f "$name" ] && printf '%s\\n' "$name"; done >${LISTING}
  exit $status`;

function pathsIn(folder: string, wanted: RegExp): string[] {
  return readdirSync(folder)
    .filter((name) => wanted.test(name))
    .map((name) => folder + name);
}

/** Most systems have links such as /bin to usr/bin, and a link is quicker to make than a mount. */
function sharing(path: string): string[] {
  const target = lstatSync(path).isSymbolicLink() ? readlinkSync(path) : '';
  return target.startsWith('usr/') ? ['--symlink', target, path] : ['--ro-bind-try', path, path];
}

export function bubblewrap(program: string): Sandbox {
  const system = [...pathsIn('/', SYSTEM), ...pathsIn('/etc/', SYSTEM_SETTINGS)].flatMap(sharing);
  const each = (flag: string, paths: readonly string[]): string[] =>
    paths.flatMap((path) => [flag, path, path]);

  return {
    usageOf,
    commandFor(command, access) {
      const { purpose, folder, readable, writable, listing } = access;
      const start = listing === undefined ? 'exec "$0" "$@"' : RUN_AND_LIST;
      const inMemory = ['--size', String(DISK_MEGABYTES[purpose] * MEGABYTE), '--tmpfs'];
      return [
        program,
        ...APART,
        ...system,
        ...['--proc', '/proc', '--dev', '/dev', ...inMemory, '/tmp', ...inMemory, '/dev/shm'],
        ...(purpose === 'run' ? [...inMemory, folder] : each('--bind', [folder])),
        ...each('--ro-bind', readable),
        ...each('--bind', writable),
        ...(listing === undefined ? [] : ['--bind', listing, LISTING]),
        // These two are in memory too, and have no size.
        ...['--remount-ro', '/dev', '--remount-ro', '/', '--chdir', folder],
        ...['/bin/sh', '-c', `${hardLimits(access, PROCESS_LIMIT)}; ${start}`, ...command],
      ];
    },
  };
}
