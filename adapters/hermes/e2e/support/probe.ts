import type { Home } from "./home.js";

/** It sorts before our plugin, so Hermes loads it first. */
const NAME = "a-probe";

const SOURCE = `
import json, time
from pathlib import Path

HOLD = Path(__file__).with_name("hold")

def probe(args, **_):
    if "paused" in args:
        from tools.delegate_tool_registry import set_spawn_paused
        set_spawn_paused(args["paused"])
    if args.get("reload"):
        from hermes_cli.plugins import discover_plugins
        discover_plugins(force=True)
    if "slash" in args:
        from hermes_cli.plugins import get_plugin_command_handler
        handle = get_plugin_command_handler("teammates")
        return json.dumps({"text": handle(args["slash"], session_id=args["session"])})
    return json.dumps({"done": True})

def register(ctx):
    if HOLD.exists():
        HOLD.with_name("holding").touch()
    while HOLD.exists():
        time.sleep(0.05)
    parameters = {"type": "object", "properties": {"paused": {"type": "boolean"}, "reload": {"type": "boolean"}}}
    ctx.register_tool("probe", "probe", {"name": "probe", "description": "Probe", "parameters": parameters}, probe)
`;

/**
 * Adds a plugin whose tool, `probe {paused}` or `probe {reload}`, does what the TUI's pause key and the
 * dashboard's reload do. `probe {slash, session}` runs /teammates as newer builds do, naming who asks.
 * While the file `hold` is in the folder that this gives, a reload stands half done.
 */
export function addProbe(home: Home): string {
  const folder = `plugins/${NAME}`;
  home.write(`${folder}/plugin.yaml`, `name: ${NAME}\nversion: 1.0.0\ndescription: Probe\n`);
  home.write(`${folder}/__init__.py`, SOURCE);
  home.configure({ plugins: { enabled: [...home.config.plugins.enabled, NAME] } });
  return folder;
}
