// Says what the browser's storage has refused.
import { mdiRefresh } from '@mdi/js';
import type { JSX } from 'preact';
import { Button } from '../../controls/Button.tsx';
import { Headline } from '../debug/Headline.tsx';
import type { Grading } from './grading.ts';

export function StorageWarning({ grading }: { readonly grading: Grading }): JSX.Element | null {
  const trouble = grading.saved.trouble.value;
  if (grading.isUnsaved.value) {
    return (
      <div class="whole-width" role="alert">
        <Headline tone="warn" title="This class is not saved">
          Storage is blocked or full, or the class was deleted in another tab. Save the CSV before
          you open another class or close the page.
        </Headline>
        <Button label="Try saving again" icon={mdiRefresh} onClick={() => grading.save()} />
      </div>
    );
  }
  return (
    trouble && (
      <div class="whole-width" role="alert">
        <Headline tone="warn" title={`Saved classes could not be ${trouble}`}>
          The browser has refused this page its storage.
        </Headline>
      </div>
    )
  );
}
