import { createRoot } from 'react-dom/client';
import { changePreferences } from './engine/preferences.ts';
import { App } from './shell/App.tsx';
import './theme.css';

await changePreferences({});
createRoot(document.getElementById('root') as HTMLElement).render(<App />);
