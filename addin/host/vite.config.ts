import { defineConfig } from "vite";

/** Builds the simulated Word for the browser tests. It is never part of the package. */
export default defineConfig({
  root: import.meta.dirname,
  base: "/host/",
  build: { outDir: "../dist", emptyOutDir: true, assetsInlineLimit: 0 },
});
