import type { SheetSetting } from '../../../../wasm/judge/class/feedback.ts';
import { wholeAddress } from '../../controls/clipboard.ts';
import { useLoaded } from '../../controls/loading.ts';
import type { DebugContext } from '../debug/context.ts';

export const LOCAL_LINKS =
  'Links point at this computer. Students can open them only if you hand back from a site that is online.';

/** Undefined for a moment. A problem that cannot be read just now gives sheets without links. */
export function useSheetSetting(context: DebugContext, rules: string): SheetSetting | undefined {
  const linker = useLoaded(
    () => context.failureLinker(rules).catch(() => () => undefined),
    [context, rules],
  );
  return linker && { title: context.title, base: wholeAddress(''), linker };
}
