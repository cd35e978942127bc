import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that one build works under any base path.
  base: './',
  plugins: [react()],
  // In kB before gzip. The benchmark's `first-load` has the real limit.
  build: { outDir: '../dist/web', emptyOutDir: true, chunkSizeWarningLimit: 600 },
});
