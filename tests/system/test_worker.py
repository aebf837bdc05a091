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
