"""The requests that start, find and list live classes. Only a server answers them."""

from collections.abc import Awaitable, Callable

from saucer.api.rooms import MOST_LISTED
from saucer.classroom import messages
from saucer.classroom.manager import ClassManager
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms import tokens
from saucer.rooms.fields import as_object, bad_message, field


async def start(classes: ClassManager, body: Json) -> Json:
    """The teacher's page makes the `key`, and keeps it."""
    return messages.summary(await classes.start(field(body, "key", str)))


async def find(classes: ClassManager, body: Json) -> Json | None:
    found = await classes.find(field(body, "code", str))
    return None if found is None else {"class": found}


async def list_classes(classes: ClassManager, body: Json) -> Json:
    """Of the classes that are asked about, those that exist and whose `key` is right."""
    asked = field(body, "classes", list)
    if len(asked) > MOST_LISTED:
        raise bad_message(f"it may ask about {MOST_LISTED} classes at most")
    listed = []
    for item in map(as_object, asked):
        try:
            classroom = await classes.load(item.get("class"))
        except Refusal as refusal:
            if refusal.code == "not-stored":
                raise
            continue
        if classroom.key == tokens.digest(item.get("key")):
            listed.append(messages.summary(classroom))
    return {"classes": listed}


ROUTES: dict[str, Callable[[ClassManager, Json], Awaitable[Json]]] = {
    "start-class": start,
    "my-classes": list_classes,
}
