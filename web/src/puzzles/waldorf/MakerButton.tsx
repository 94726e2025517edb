import { mdiPencilPlusOutline } from '@mdi/js';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../controls/Button.tsx';
import { Lazy } from '../../controls/Lazy.tsx';
import type { SearchMakerProps } from './SearchMaker.tsx';

const loadMaker = (): Promise<typeof import('./SearchMaker.tsx')> => import('./SearchMaker.tsx');

export function MakerButton(props: Omit<SearchMakerProps, 'onClose'>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        label="Make a word search"
        icon={mdiPencilPlusOutline}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Lazy load={loadMaker}>
          {({ SearchMaker }) => <SearchMaker {...props} onClose={() => setOpen(false)} />}
        </Lazy>
      )}
    </>
  );
}
