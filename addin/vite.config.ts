import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../server/wherein/api/static",
    emptyOutDir: true,
    chunkSizeWarningLimit: 800, // It comes from this computer.
    license: { fileName: "licenses.md" },
  },
});
