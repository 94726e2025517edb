import type { JSX } from 'preact';
import { Outputs } from '../../controls/Listing.tsx';
import type { Fault } from '../../engine/api.ts';
import './comparison.css';

/** The picture needs the room. */
const COMPARED_LINES = 3;

/** The user's answer to one case, beside the right one. */
export function Comparison({ fault }: { readonly fault: Fault }): JSX.Element {
  const { given, expected, line, message } = fault;
  return (
    <div class="comparison">
      <Outputs output={given} expected={expected} wrongLine={line + 1} mostLines={COMPARED_LINES} />
      <p>{message}</p>
    </div>
  );
}
