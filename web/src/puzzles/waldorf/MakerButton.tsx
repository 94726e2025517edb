import { mdiPencilPlusOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { lazy } from '../../controls/lazy.tsx';
import type { SearchMakerProps } from './SearchMaker.tsx';

const SearchMaker = lazy(async () => (await import('./SearchMaker.tsx')).SearchMaker);

export function MakerButton(props: Omit<SearchMakerProps, 'onClose'>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        label="Make a word search"
        icon={mdiPencilPlusOutline}
        onClick={() => setOpen(true)}
      />
      {isOpen && <SearchMaker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
