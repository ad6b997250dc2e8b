"""Party night: who brought what to a pool, and the lists to print."""
