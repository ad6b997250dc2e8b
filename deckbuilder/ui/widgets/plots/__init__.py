"""Bar charts that can be pointed at and read aloud."""
