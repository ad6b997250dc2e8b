import sys

from deckbuilder.cli import main

sys.exit(main())
