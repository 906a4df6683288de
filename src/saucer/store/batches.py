"""Combines many requests into one round trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from saucer.rooms.store import Damage

Request = TypeVar("Request")
Result = TypeVar("Result")


class Batcher(Generic[Request, Result]):
    """Requests that arrive while a batch is running all go into the next one."""

    def __init__(self, run_batch: Callable[[list[Request]], Awaitable[Sequence[Result]]]) -> None:
        self._run_batch = run_batch
        self._pending: list[tuple[Request, asyncio.Future[Result]]] = []
        self._worker: asyncio.Task[None] | None = None

    def submit(self, request: Request) -> asyncio.Future[Result]:
        future = asyncio.get_running_loop().create_future()
        self._pending.append((request, future))
        if self._worker is None:
            self._worker = asyncio.create_task(self._run_batches())
        return future

    async def finish(self) -> None:
        if self._worker is not None:
            await self._worker

    async def _run_batches(self) -> None:
        try:
            while self._pending:
                batch, self._pending = self._pending, []
                await self._run(batch)
        finally:
            self._worker = None

    async def _run(self, batch: list[tuple[Request, asyncio.Future[Result]]]) -> None:
        try:
            results = await self._run_batch([request for request, _ in batch])
        except Exception as failure:
            if isinstance(failure, Damage) and len(batch) > 1:
                # One damaged room must not fail the others.
                await self._run(batch[: len(batch) // 2])
                await self._run(batch[len(batch) // 2 :])
                return
            for _, future in batch:
                if not future.done():
                    future.set_exception(failure)
        else:
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
