// Starts the page.
import { App } from "./app.js";
import { show } from "./dom.js";
import { loadFacts } from "./facts.js";
import { phonesLanguage } from "./language.js";
import { loadLanguage } from "./texts.js";

await loadFacts();
await loadLanguage(phonesLanguage() ?? "en");
new App().start();
show("no-scripts", false);
