"""The requests that start, find and list live classes. Only a server answers them."""

from collections.abc import Awaitable, Callable

from saucer.api.rooms import MOST_LISTED
from saucer.classroom import messages
from saucer.classroom.manager import ClassManager
from saucer.engine.errors import Refusal
from saucer.engine.types import Json
from saucer.rooms import tokens
from saucer.rooms.fields import field, objects
from saucer.rooms.store import StoreFailure


async def start(classes: ClassManager, body: Json) -> Json:
    """The teacher's page makes the `key`, and keeps it."""
    return messages.summary(await classes.start(field(body, "key", str)))


async def find(classes: ClassManager, body: Json) -> Json | None:
    found = await classes.find(field(body, "code", str))
    return None if found is None else {"class": found}


async def list_classes(classes: ClassManager, body: Json) -> Json:
    """Of the classes that are asked about, those that exist and whose `key` is right."""
    listed = []
    for item in objects(body, "classes", MOST_LISTED):
        try:
            classroom = await classes.load(item.get("class"))
        except StoreFailure:
            raise
        except Refusal:
            continue
        if classroom.key == tokens.digest(item.get("key")):
            listed.append(messages.summary(classroom))
    return {"classes": listed}


ROUTES: dict[str, Callable[[ClassManager, Json], Awaitable[Json]]] = {
    "start-class": start,
    "my-classes": list_classes,
}
