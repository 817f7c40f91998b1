import { render } from "preact";
import { App } from "./app.js";
import { takeToken } from "./data/token.js";
import { escapeAllText } from "./parts/escapes.js";

escapeAllText();
takeToken();
document.body.replaceChildren();
render(<App />, document.body);
