// Starts the page.
import { App } from "./app.js";
import { show } from "./dom.js";
import { loadFacts } from "./facts.js";
import { bestLanguage, loadLanguage } from "./texts.js";

await loadFacts();
await loadLanguage(bestLanguage());
new App().start();
show("no-scripts", false);
