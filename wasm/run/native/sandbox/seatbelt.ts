// macOS's sandbox, through sandbox-exec. It has no file system of its own, so a run may write only
// the files that it is given, and may start no other process.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { hardLimits, type Sandbox } from './sandbox.ts';

const SYSTEM = [
  ...['/usr', '/bin', '/System/Library', '/System/Volumes/Preboot', '/dev', '/opt/homebrew'],
  ...['/Library/Developer', '/Library/Frameworks', '/Library/Java', '/Applications/Xcode.app'],
  ...['/private/var/db/dyld', '/private/var/db/xcode_select_link', '/private/var/select'],
];

const ALWAYS = `(version 1) (deny default)
  (allow process-exec sysctl-read file-read-metadata) (allow signal (target same-sandbox))
  (allow file-read* (literal "/")) (allow file-write-data (literal "/dev/null") (subpath "/dev/fd"))`;

/** A JSON string is also one of the profile's. */
function within(paths: readonly string[]): string {
  return paths.map((path) => `(subpath ${JSON.stringify(path)})`).join(' ');
}

export const seatbelt: Sandbox = {
  commandFor(command, access) {
    const real = (paths: readonly string[]): string[] => paths.map((path) => realpathSync(path));
    const { purpose, folder, readable, writable } = access;
    const written = real(purpose === 'build' ? [folder] : writable);
    const profile = [
      ALWAYS,
      `(allow file-read* file-map-executable ${within([...SYSTEM, ...real([folder, ...readable])])})`,
      written.length > 0 ? `(allow file-write* ${within(written)})` : '',
      '(deny file-write-create (vnode-type SYMLINK))',
      purpose === 'build' ? '(allow process-fork)' : '',
    ];
    const script = `${hardLimits(access)}; exec "$0" "$@"`;
    return ['/bin/sh', '-c', script, '/usr/bin/sandbox-exec', '-p', profile.join('\n'), ...command];
  },

  usageOf(pid) {
    const { stdout } = spawnSync('/bin/ps', ['-o', 'rss=', '-p', String(pid)]);
    return { bytes: 1024 * Number(stdout), processes: 1 };
  },
};
