// Works out the advice on an input. The first answer needs none of it, so it loads later.
import { type Content, sameContent } from '../../document/document.ts';
import { diff } from '../../document/patch.ts';
import { toText } from '../../engine/api.ts';
import type { Tab } from '../../session/tab.ts';
import type { Destination, Recognition } from './recognition.ts';

export type Recognise = (text: string) => Promise<Recognition>;

export interface AdvisedTab extends Pick<Tab, 'engine' | 'document' | 'analysis'> {
  readonly recognise: Recognise;
}

interface Repair {
  readonly label: string;
  readonly input: string;
  /** True if a paste needs no asking first. */
  readonly automatic: boolean;
}

export interface Offers {
  readonly input: string;
  readonly fix: Repair | null;
  readonly other: Destination | null;
}

/** An input, and why it needs a look. */
interface Look {
  readonly input: string;
  readonly isTroubled: boolean;
  readonly hasJustArrived: boolean;
}

async function fixFor(tab: AdvisedTab, input: string, abort?: AbortSignal): Promise<Repair | null> {
  const reply = await tab.engine.call('suggest', { input }, abort);
  return reply.ok && reply.fix ? { ...reply.fix, input: toText(reply.fix.input) } : null;
}

/** A cryptogram that this puzzle reads is offered only on arrival, and not while it is edited. */
async function destinationOf(tab: AdvisedTab, look: Look): Promise<Destination | null> {
  const found = await tab.recognise(look.input);
  if (!('puzzle' in found) || found.puzzle === tab.engine.puzzle) {
    return null;
  }
  const error = tab.analysis.error.value;
  if (found.kind === 'cryptogram') {
    return error !== null || look.hasJustArrived ? found : null;
  }
  if (found.kind === 'likely input' && found.typo !== null) {
    // A half-written text stays, unless this puzzle reads none of it or the other reads more.
    const isNearer = error !== null && (error.line <= 1 || error.line < found.typo.line);
    return isNearer ? found : null;
  }
  return error !== null || look.isTroubled ? found : null;
}

export async function offersFor(tab: AdvisedTab, look: Look, abort: AbortSignal): Promise<Offers> {
  abort.throwIfAborted();
  const { input, isTroubled } = look;
  const fix = isTroubled ? await fixFor(tab, input, abort) : null;
  const other = fix === null ? await destinationOf(tab, look) : null;
  return { input, fix, other };
}

/** Makes a repair that needs no asking, unless the user has typed since, and goes to its case. */
export async function repairPaste(tab: AdvisedTab, pasted: Content): Promise<void> {
  const { document, analysis } = tab;
  const { input } = pasted;
  const fix = await fixFor(tab, input);
  if (fix?.automatic && sameContent(document.content, pasted)) {
    document.amend(fix.input);
    const line = input.slice(0, diff(input, fix.input).from).split('\n').length;
    await analysis.showCaseAt('input', line);
  }
}
