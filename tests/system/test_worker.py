import threading

from game.system.worker import Worker


def test_a_job_starts_by_itself():
    worker, done = Worker(), threading.Event()
    worker.run(done.set)
    assert done.wait(10)


def test_whoever_waits_for_a_job_gets_its_result():
    worker, results = Worker(), []
    worker.run(lambda: 7, results.append)
    worker.flush(10)
    worker.deliver()
    assert results == [7]


def test_a_job_replaces_a_waiting_one_of_its_topic_and_may_add_another():
    worker, gate, done = Worker(), threading.Event(), []
    worker.run(gate.wait)
    worker.run(lambda: done.append("old"), topic="a")
    worker.run(lambda: worker.run(lambda: done.append("added")), topic="a")
    gate.set()
    worker.flush(10)
    assert done == ["added"]
