import sys

from deckbuilder.app import main

sys.exit(main())
