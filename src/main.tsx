import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { applyLanguage } from './state/settings';
import { startSession } from './state/session';
import { App } from './ui/App';

void applyLanguage().finally(() => {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  startSession();
});
