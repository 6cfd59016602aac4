import gc


def pytest_configure():
    gc.set_threshold(20_000)  # as the command does


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk every library and every test
