import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative, so that one build works under any base path.
  base: './',
  plugins: [react()],
  build: { outDir: '../dist/web', emptyOutDir: true },
});
