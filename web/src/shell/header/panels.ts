// What the header's buttons open. None of it is needed for the first answer, so it loads later.
import './menus.css';

export { SharePanel } from '../share/SharePanel.tsx';
export { ExamplesMenu } from './ExamplesMenu.tsx';
export { HelpPanel } from './HelpPanel.tsx';
export { BackupButtons, DraftList, SavedWork } from './SavedWork.tsx';
