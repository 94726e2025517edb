// Builds the Any problem tab when it is first needed, and joins it to the session.
import { untracked } from '@preact/signals';
import { AnyTab } from '../../modes/any/any-tab.ts';
import { tools } from '../../modes/debug/tools.ts';
import { warnOfUnsavedWork } from '../state/save-warnings.ts';
import type { Session } from '../state/session.ts';
import { AnyAddress } from './address.ts';

const tabs = new WeakMap<Session, AnyTab>();

function newTab(session: Session): AnyTab {
  const { client, notices, store } = session;
  const tab = new AnyTab(client, notices, { ...tools, store });
  const { document, autosave } = tab.problems;
  session.keepSaved(autosave);
  warnOfUnsavedWork('Any problem', document, autosave, notices);
  new AnyAddress(session, tab).start();
  return tab;
}

export function anyTabOf(session: Session): AnyTab {
  const tab = tabs.get(session) ?? untracked(() => newTab(session));
  tabs.set(session, tab);
  return tab;
}
