// How to run a program on all the traps, on the user's own computer.
import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../../controls/Button.tsx';
import { copy } from '../../../controls/clipboard.ts';
import { download } from '../../../controls/files.ts';
import { type Traps, toText } from '../../../engine/api.ts';
import type { Notices } from '../../../session/notices.ts';

/** PowerShell has no `<`, so each command comes in two forms. */
const ON_ONE_FILE = {
  shell: './a.out < traps.in > traps.out',
  powerShell: 'cat traps.in | .\\a.exe > traps.out',
};
const ON_EACH_FILE = {
  shell: 'for f in *.in; do echo "== $f"; ./a.out < $f; done > traps.out',
  powerShell: 'dir *.in | % { "== " + $_.Name; cat $_ | .\\a.exe } > traps.out',
};

async function downloadZip({ traps }: Traps, name: string): Promise<void> {
  const { zipSync } = await import('fflate');
  download(
    name,
    zipSync(Object.fromEntries(traps.map(({ fileName, input }) => [fileName, input]))),
  );
}

interface TrapStepsProps {
  readonly traps: Traps;
  readonly notices: Notices;
}

export function TrapSteps({ traps, notices }: TrapStepsProps): JSX.Element {
  const { all } = traps;
  const { shell, powerShell } = all === null ? ON_EACH_FILE : ON_ONE_FILE;
  return (
    <ol class="trap-steps">
      <li>
        Take the {traps.traps.length} traps and random tests
        {all === null
          ? ', one in each file. Unzip them, and go to their folder.'
          : ' as one input.'}
        <div class="toolbar">
          {all === null ? (
            <Button
              label="Download traps.zip"
              icon={mdiDownload}
              onClick={() => downloadZip(traps, 'traps.zip')}
            />
          ) : (
            <>
              <Button
                label="Download traps.in"
                icon={mdiDownload}
                onClick={() => download('traps.in', all)}
              />
              <Button
                label="Copy traps"
                icon={mdiContentCopy}
                onClick={() => copy(toText(all), notices, 'Traps copied.')}
              />
            </>
          )}
        </div>
      </li>
      <li>
        Run your program on them, with its own command, such as java Main.java, in place of a.out:
        <code class="command">{shell}</code>
        or, in PowerShell: <code class="command">{powerShell}</code>
      </li>
      <li>Paste traps.out into the box below, or open it.</li>
    </ol>
  );
}
