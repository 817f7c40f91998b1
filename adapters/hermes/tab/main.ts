// The script that Hermes' dashboard loads. It asks for nothing until the tab is opened.
import { openTab } from "./open-tab.js";
import { PLUGIN_NAME, plugins, sdk } from "./sdk.js";

const { createElement, useLayoutEffect, useRef } = sdk.React;

function Teammates(): unknown {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => openTab(box.current), []);
  return createElement("div", { ref: box });
}

plugins.register(PLUGIN_NAME, Teammates);
