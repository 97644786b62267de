// Joins the module, the worker, the page and its style into one file, and writes the same page as a
// folder for a static host, from which it can be installed.
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { bundle, bundleWithLibrary, hash, head, licences, NEEDS_JAVASCRIPT } from "./bundling";

const style = bundle("page/style/page.css");
const script = bundleWithLibrary("page/main.tsx");

/** Only a hosted page may ask for anything: the other files of its folder. */
function html(isHosted: boolean): string {
  const self = isHosted ? " 'self'" : "";
  const policy = [
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    `worker-src blob:${self}`,
    `img-src data:${self}`,
    ...(isHosted ? ["manifest-src 'self'"] : []),
  ];
  const links = `<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon.png">`;
  return `${head("cardpuzzle", policy)}
${isHosted ? links : ""}
<style>${style}</style>
<body>
${NEEDS_JAVASCRIPT}
<script>${script}</script>
<!--
${licences({ "dagre and graphlib": "node_modules/@dagrejs/dagre/LICENSE" })}-->
`;
}

const manifest = {
  name: "cardpuzzle",
  start_url: ".",
  display: "standalone",
  background_color: "#f6f0e3",
  theme_color: "#14604a",
  icons: [{ src: "icon.png", sizes: "512x512", type: "image/png", purpose: "any maskable" }],
};
const offline = bundle("page/offline.ts", {
  VERSION: hash(html(true)),
  FILES: ["./", "manifest.json", "icon.png"],
});

mkdirSync("../../dist/site", { recursive: true });
writeFileSync("../../dist/cardpuzzle.html", html(false));
writeFileSync("../../dist/site/index.html", html(true));
writeFileSync("../../dist/site/manifest.json", JSON.stringify(manifest));
writeFileSync("../../dist/site/offline.js", offline);
copyFileSync("page/icon.png", "../../dist/site/icon.png");
