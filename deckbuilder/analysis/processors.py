"""The processor that a bundle's rules are compiled for, so that most machines can load them."""

import os
import platform

# What every x86 processor with AVX2 has. The pilots' network is much slower without it.
X86_FEATURES = (
    *("avx", "avx2", "bmi", "bmi2", "cx16", "f16c", "fma", "lzcnt", "movbe", "popcnt"),
    *("sahf", "sse3", "sse4.1", "sse4.2", "ssse3", "xsave"),
)


def aim_at_common_processor() -> None:
    """Have numba compile and load for it, unless this machine's lacks something of it.

    numba loads only code that was made for the very processor that it aims at, and it takes its
    aim from the environment, once.
    """
    from llvmlite import binding

    if platform.machine().lower() not in ("x86_64", "amd64"):
        os.environ["NUMBA_CPU_NAME"] = "generic"
    elif all(map(binding.get_host_cpu_features().get, X86_FEATURES)):
        os.environ["NUMBA_CPU_NAME"] = "x86-64-v3"
        os.environ["NUMBA_CPU_FEATURES"] = ",".join(f"+{name}" for name in X86_FEATURES)
