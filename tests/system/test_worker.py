import threading

from game.system.worker import Worker, others_give_way


def test_a_job_given_during_a_frame_starts_by_itself_when_the_frame_is_over():
    worker, done = Worker(), threading.Event()
    with others_give_way():
        worker.run(done.set)
        assert not done.wait(0.02)
    assert done.wait(10)


def test_a_frame_that_waits_for_a_job_gets_it_done():
    worker, results = Worker(), []
    with others_give_way():
        worker.run(lambda: 7, results.append)
        worker.flush(10)
        worker.deliver()
        assert results == [7]
