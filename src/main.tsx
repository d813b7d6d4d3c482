import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { applyLanguage } from './state/settings';
import { startSession } from './state/session';
import { App } from './ui/App';

void applyLanguage().finally(() => {
  const root = createRoot(document.getElementById('root')!);
  // Otherwise the page is drawn before it listens, and a first key or drop goes to the browser.
  flushSync(() =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
  startSession();
});
