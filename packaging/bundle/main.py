"""What the desktop bundle runs."""

import multiprocessing
import sys

from deckbuilder.app import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # the simulator compiles in a second process
    sys.exit(main())
