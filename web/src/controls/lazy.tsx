import type { FunctionComponent } from 'preact';
import { useModule } from './loading.ts';

/** A component whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const Loaded = useModule(load);
    if (Loaded === null) {
      return <p class="warning">This part could not be loaded. Reload the page.</p>;
    }
    return Loaded === undefined ? null : <Loaded {...props} />;
  };
}
