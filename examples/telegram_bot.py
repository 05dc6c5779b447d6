"""A Telegram bot: TELEGRAM_TOKEN=... python examples/telegram_bot.py

It needs python-telegram-bot. TELEGRAM_API_URL names a Bot API server other than Telegram's.
"""

import logging
import os
import sys
from functools import partial

from telegram import Update
from telegram.ext import Application, CommandHandler, ContextTypes, MessageHandler, filters

from agentkit import Agent, AgentkitError

COMMANDS = {"start": "hello", "help": "help", "restart": "start again"}

logger = logging.getLogger(__name__)


async def answer(
    agent: Agent, meaning: str | None, update: Update, context: ContextTypes.DEFAULT_TYPE
) -> None:
    """Answer a message's own text or, for a command, the `meaning` that stands for it."""
    message = update.message
    if message is None or message.from_user is None:
        return  # An edit or a channel post is not a new turn.
    # In a group, each member has a conversation, so that nobody confirms another's booking.
    conversation = f"telegram:{message.chat_id}:{message.from_user.id}"
    try:
        # With the message's id, an update that Telegram delivers twice is one turn.
        text = meaning or message.text or ""
        reply = (await agent.arespond(text, conversation, message.message_id)).reply
    except AgentkitError as error:
        logger.error("%s", error)
        reply = "Sorry, something went wrong. Please send that again."
    # With no parse_mode, a cell that looks like markup stays text.
    await message.reply_text(reply)


def main() -> None:
    token = os.environ.get("TELEGRAM_TOKEN") or sys.exit("Set TELEGRAM_TOKEN to your bot's token.")
    builder = Application.builder().token(token)
    if url := os.environ.get("TELEGRAM_API_URL"):
        builder.base_url(f"{url.rstrip('/')}/bot")
    application = builder.build()
    with Agent.load("restaurants") as agent:
        for command, meaning in COMMANDS.items():
            application.add_handler(CommandHandler(command, partial(answer, agent, meaning)))
        plain_text = filters.TEXT & ~filters.COMMAND
        application.add_handler(MessageHandler(plain_text, partial(answer, agent, None)))
        application.run_polling()


if __name__ == "__main__":
    main()
