import { render } from "preact";
import { App } from "./app.js";
import { takeToken } from "./data/token.js";

takeToken();
document.body.replaceChildren();
render(<App />, document.body);
