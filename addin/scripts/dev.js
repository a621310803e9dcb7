/** Serves the simulated Word beside the pane, with the real server behind them. */
import { createServer } from "vite";
import { readOfficeJs } from "./office-js.js";
import { Server } from "./server.js";

const FROM_MICROSOFT = '<script src="https://appsforoffice.microsoft.com/lib/1/hosted/office.js">';
const FROM_HERE =
  '<script>window.external = parent.word?.bridge(window);</script><script src="/office-js/office.js">';

/** @type {import("vite").Plugin} */
const simulatedWord = {
  name: "simulated-word",
  transformIndexHtml: (html) => html.replace(FROM_MICROSOFT, FROM_HERE),
  configureServer({ middlewares }) {
    middlewares.use("/office-js", (request, response) => {
      readOfficeJs(request.url ?? "").then(
        (script) => response.setHeader("Content-Type", "text/javascript").end(script),
        () => response.writeHead(404).end(),
      );
    });
  },
};

const server = new Server();
await server.start();
const vite = await createServer({
  plugins: [simulatedWord],
  server: { host: "127.0.0.1", proxy: { "/api/": server.url } },
});
await vite.listen();
console.log(`Open ${vite.resolvedUrls?.local[0] ?? ""}host/?key=${server.token}`);
console.log(
  "host/latch.svg and host/parts.csv go with the sample. Matters are deleted when you stop this.",
);
vite.httpServer?.on("close", () => void server.remove());
process.on("SIGINT", () => void vite.close());
