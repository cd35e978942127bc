import './ui/theme.css';
import './ui/ui.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { queryClient } from './api/client.ts';
import { Routes } from './app/Routes.tsx';
import { SessionGate } from './app/SessionGate.tsx';
import { Shell } from './app/Shell.tsx';

const basePath = new URL(document.baseURI).pathname.replace(/\/$/, '');
const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Router base={basePath}>
        <SessionGate>
          <Shell>
            <Routes />
          </Shell>
        </SessionGate>
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
