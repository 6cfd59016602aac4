"""Starts the `firefight` command. Nothing slow is imported until Ctrl-C can no longer print a traceback."""

import atexit
import gc
import os
import signal


def main() -> None:
    usual = signal.getsignal(signal.SIGINT)
    if usual is signal.default_int_handler:  # and not ignored, as it is in a background job
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # there is nothing to tidy up yet
    # Most of what a short command makes is modules, and looking for garbage in those is a tenth of its time.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    # NumPy's threads would spin on the cores that play the fights, for sums that are too small to share.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from firefight.cli import main as command

    try:
        signal.signal(signal.SIGINT, usual)
        command.main()
    except KeyboardInterrupt:
        raise SystemExit(128 + signal.SIGINT) from None


if __name__ == "__main__":
    main()
