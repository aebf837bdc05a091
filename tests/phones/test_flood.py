"""What keeps a flood from costing the TV its frames. The benchmark measures the frames."""

from game.phones.net import limits


async def test_a_visitor_may_say_far_less_than_a_guest(tv, monkeypatch):
    now = limits.monotonic()
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    guest, visitor = await tv.join("An"), await tv.visit()
    for _ in range(limits.MESSAGES_OF_A_VISITOR.burst):
        await guest.drain()
        await visitor.drain()
    await guest.drain()
    await visitor.send("ping")
    assert await visitor.refusal() == "too_fast"
