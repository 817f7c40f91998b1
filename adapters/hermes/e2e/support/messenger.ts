import { appendFileSync } from "node:fs";
import { startGateway } from "./gateway.js";
import type { Home } from "./home.js";

const NAME = "postbox";

/** A messaging platform whose two directions are files of JSON lines. */
const SOURCE = `
import asyncio, json
from pathlib import Path
from gateway.config import Platform
from gateway.platforms.base import BasePlatformAdapter, SendResult
from gateway.platforms.event import MessageEvent, MessageType

HERE = Path(__file__).parent

def post(**message):
    with (HERE / "out").open("a") as out:
        out.write(json.dumps(message) + "\\n")
    return SendResult(success=True, message_id="sent")

class Postbox(BasePlatformAdapter):
    async def connect(self, **_):
        self._mark_connected()
        self._reading = asyncio.create_task(self._read())
        return True

    async def _read(self):
        seen = 0
        while True:
            for line in (HERE / "in").read_text().split("\\n")[seen:-1]:
                seen += 1
                user, text, waits = json.loads(line)
                while waits and self._active_sessions:
                    await asyncio.sleep(0.05)
                source = self.build_source(chat_id=user, chat_type="dm", user_id=user, user_name=user)
                await self.handle_message(MessageEvent(text=text, message_type=MessageType.TEXT, source=source, message_id=str(seen)))
            await asyncio.sleep(0.05)

    async def disconnect(self):
        self._reading.cancel()

    async def send(self, chat_id, content, reply_to=None, metadata=None):
        return post(to=chat_id, text=content)

    async def send_document(self, chat_id, file_path, **_):
        return post(to=chat_id, text="", file=str(file_path))

    async def get_chat_info(self, chat_id):
        return {"name": chat_id, "type": "dm"}

def register(ctx):
    ctx.register_platform("${NAME}", "Postbox", lambda config: Postbox(config, Platform("${NAME}")), lambda: True, allow_all_env="POSTBOX_OPEN")
`;

export interface Messenger {
  /** Gives the first message to that user, old or new, that holds `awaited`. */
  received(user: string, awaited: string): Promise<string>;
  /** Sends a direct message, and gives the first later one to that user that holds `awaited`. */
  say(user: string, text: string, awaited: string): Promise<string>;
  /** Sends one at once, though a turn may be running. */
  interject(user: string, text: string): void;
  /** The files that the gateway has attached so far. */
  attachments(): string[];
}

/** Runs a gateway with a messaging platform, which takes the same path as Telegram's or Slack's messages. */
export async function startMessenger(home: Home): Promise<Messenger> {
  const folder = `plugins/${NAME}`;
  home.write(
    `${folder}/plugin.yaml`,
    `name: ${NAME}\nkind: platform\nversion: 1.0.0\ndescription: Postbox\n`,
  );
  home.write(`${folder}/__init__.py`, SOURCE);
  const inbox = home.write(`${folder}/in`, "");
  home.write(`${folder}/out`, "");
  home.configure({
    plugins: { enabled: [...home.config.plugins.enabled, NAME] },
    platforms: { [NAME]: { enabled: true } },
    platform_toolsets: { [NAME]: ["teammates", "file"] },
  });
  home.env.POSTBOX_OPEN = "true";
  const gateway = await startGateway(home);
  const sent = (): { to: string; text: string; file?: string }[] =>
    home
      .read(`${folder}/out`)
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));

  async function received(user: string, awaited: string, earlier = 0): Promise<string> {
    const answer = (): string | undefined =>
      sent()
        .slice(earlier)
        .find((message) => message.to === user && message.text.includes(awaited))?.text;
    await gateway.until(`a message with ${awaited}`, () => answer() !== undefined);
    return answer() as string;
  }

  return {
    received,
    say(user, text, awaited) {
      const earlier = sent().length;
      appendFileSync(inbox, `${JSON.stringify([user, text, true])}\n`);
      return received(user, awaited, earlier);
    },
    interject: (user, text) => appendFileSync(inbox, `${JSON.stringify([user, text, false])}\n`),
    attachments: () => sent().flatMap(({ file }) => file ?? []),
  };
}
