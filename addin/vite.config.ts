import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../server/wherein/api/static",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800, // It comes from this computer.
    // Fluent UI's "use client" lines are for servers, and would fill the screen with warnings.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
    license: { fileName: "licenses.md" },
  },
});
