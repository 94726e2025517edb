import type { JSX } from 'preact';
import type { Judge } from '../session/judge.ts';
import './judge-choice.css';

export function JudgeChoice({ judge }: { readonly judge: Judge }): JSX.Element | null {
  if (judge.sites.length < 2) {
    return null;
  }
  return (
    <label class="judge-choice">
      Judged by the rules of
      <select
        value={judge.site.value?.aliases?.[0] ?? ''}
        onChange={(event) => judge.choose(event.currentTarget.value)}
      >
        {judge.sites.map(({ name, aliases }) => (
          <option key={name} value={aliases?.[0] ?? ''}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
