import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished, type TestContext } from "vitest";
import { PYTHON } from "./builds.js";
import { cachedFolder } from "./cache.js";
import { freePort } from "./gateway.js";
import type { Home } from "./home.js";
import type { Program } from "./program.js";
import { skipLoudly } from "./skip.js";

/** The builds under test ship no front end. This is the makers' last package that does. */
const FRONT_END = "hermes-agent==0.19.0";
/** What a build says whose own code needs a newer Python. Any other failure to start fails the test. */
const NEEDS_NEWER_PYTHON = /tui_gateway\/\w+\.py.*\n.*\n.*\nNameError: .*/;

export interface Dashboard {
  url: string;
  program: Program;
}

/** Runs `hermes dashboard` on loopback, and waits until it answers. */
export async function startDashboard(home: Home, context: Pick<TestContext, "skip">): Promise<Dashboard> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const program = home.start(home.build.bin, ["dashboard", "--no-open", "--port", String(port)], {
    HERMES_WEB_DIST: await frontEnd(),
  });
  const answers = (): Promise<boolean> =>
    fetch(`${url}/favicon.ico`, { redirect: "manual" }).then(
      () => true,
      () => false,
    );
  await program.until("the dashboard", answers).catch((error) => {
    const fault = NEEDS_NEWER_PYTHON.exec(program.stdout + program.stderr)?.[0];
    if (fault) skipLoudly(context, `its dashboard cannot start on this Python. ${fault.split("\n").at(-1)}`);
    throw error;
  });
  return { url, program };
}

/** A reverse proxy that serves the dashboard under `prefix`. Gives its address, with the prefix. */
export async function startProxy({ url }: Dashboard, prefix: string): Promise<string> {
  const server = createServer((asked, answer) => {
    if (!asked.url?.startsWith(`${prefix}/`)) return void answer.writeHead(404).end();
    const options = { method: asked.method, headers: { ...asked.headers, "x-forwarded-prefix": prefix } };
    const passed = request(url + asked.url.slice(prefix.length), options, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    asked.pipe(passed.on("error", () => answer.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`;
}

function frontEnd(): Promise<string> {
  return cachedFolder(`front-end-${FRONT_END.replace("==", "-")}`, async (folder) => {
    const target = join(folder, "package");
    const install = ["-m", "pip", "install", "--quiet", "--no-deps", "--no-compile", "--target", target];
    await promisify(execFile)(PYTHON, [...install, FRONT_END]);
    cpSync(join(target, "hermes_cli/web_dist"), folder, { recursive: true });
    rmSync(target, { recursive: true });
  });
}
