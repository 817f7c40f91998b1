import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** The end of the simple query by which a transaction commits. */
const COMMIT = Buffer.from("\0\0\0\x0bcommit\0");

/** The network between one worker and the test's own PostgreSQL. */
export class Network {
  url = "";
  resets = 0;
  lostReplies = 0;
  /** How long the worker waited on the connection that fell silent, once it has given up. */
  stalledSeconds: number | undefined;
  /** What happens to the next commits. */
  readonly planned: ("lose_reply" | "stall")[] = [];
  readonly #server = createServer({ noDelay: true });
  readonly #clients = new Set<Socket>();

  static async to(databaseUrl: string): Promise<Network> {
    const [network, url] = [new Network(), new URL(databaseUrl)];
    const port = Number(url.port);
    const server = network.#server.on("connection", (client) => network.#pass(client, port));
    await once(server.listen(0, "127.0.0.1"), "listening");
    url.port = String((server.address() as AddressInfo).port);
    network.url = url.href;
    return network;
  }

  resetAll(): void {
    this.resets += this.#clients.size;
    for (const client of this.#clients) client.resetAndDestroy();
    this.#clients.clear();
  }

  close(): void {
    this.#server.close();
  }

  #pass(client: Socket, port: number): void {
    const database = connect({ host: "127.0.0.1", port, noDelay: true });
    let fault: "lose_reply" | "stall" | undefined;
    this.#clients.add(client);
    client.on("data", (data: Buffer) => {
      if (fault) return;
      if (this.planned.length > 0 && data.includes(COMMIT)) fault = this.planned.shift();
      if (fault === "stall") this.#stall(client);
      else database.write(data);
    });
    database.on("data", (data: Buffer) => {
      if (!fault) client.write(data);
      // The replies to the statements before it may come first.
      if (fault !== "lose_reply" || client.destroyed || !/COMMIT|ROLLBACK/.test(data.toString("latin1")))
        return;
      if (data.includes("COMMIT")) this.lostReplies++;
      client.resetAndDestroy();
    });
    // Each error is followed by a close.
    for (const socket of [client, database]) socket.on("error", () => {});
    client.on("end", () => this.#clients.delete(client));
    client.on("close", () => {
      this.#clients.delete(client);
      database.destroy();
    });
    database.on("close", () => {
      if (fault === "stall") return;
      this.#clients.delete(client);
      client.end();
    });
  }

  /** The commit never arrives, so its transaction keeps its locks, and neither side is told anything. */
  #stall(client: Socket): void {
    const from = Date.now();
    this.#clients.delete(client);
    client.on("close", () => {
      this.stalledSeconds = (Date.now() - from) / 1000;
    });
  }
}
