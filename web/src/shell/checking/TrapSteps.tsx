// How to run a program on all the traps, with no tool but the page.
import { mdiContentCopy, mdiDownload } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { copy } from '../../controls/clipboard.ts';
import { download } from '../../controls/files.ts';
import { type Traps, toText } from '../../engine/api.ts';
import type { Workspace } from '../../session/workspace.ts';

const SHELL_LOOP = 'for f in *.in; do echo "== $f"; ./a.out < $f; done > traps.out';
const POWERSHELL_LOOP = 'dir *.in | % { "== " + $_.Name; cat $_ | .\\a.exe } > traps.out';

async function downloadZip({ traps }: Traps, name: string): Promise<void> {
  const { zipSync } = await import('fflate');
  download(
    name,
    zipSync(Object.fromEntries(traps.map(({ fileName, input }) => [fileName, input]))),
  );
}

export function TrapSteps({ workspace }: { readonly workspace: Workspace }): JSX.Element | null {
  const traps = workspace.examples.traps.value;
  if (traps === null) {
    return null;
  }

  const { all } = traps;
  return (
    <ol class="trap-steps">
      <li>
        Take the {traps.traps.length} traps{all === null ? ', one in each file.' : ' as one input.'}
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
                onClick={() => copy(toText(all), workspace.notices, 'Traps copied.')}
              />
            </>
          )}
        </div>
      </li>
      <li>
        Run your program on them:
        <code>{all === null ? SHELL_LOOP : './a.out < traps.in > traps.out'}</code>
        {all === null && (
          <>
            or, in PowerShell: <code>{POWERSHELL_LOOP}</code>
          </>
        )}
      </li>
      <li>Paste traps.out into the box below.</li>
    </ol>
  );
}
