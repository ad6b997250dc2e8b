"""Has numba optimise a loop and all that it calls once, as one program.

Left to itself, it optimises each function together with all that it calls and makes machine code
of that, so a function deep in the rules is compiled again for every caller above it. That takes
five times as long. numba has no public way to say so: this file alone uses its inner parts.
"""

from typing import Any

from llvmlite import binding
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class _Part(JITCodeLibrary):
    """One function's LLVM code, kept for the loop to link."""

    _final_module: Any

    def finalize(self) -> None:
        self.callees, self.helpers = _split(self._linking_libraries)
        self.code = self._final_module
        # numba goes on to set the function's environment variable, and needs nothing else loaded.
        variables = (each for each in self.code.global_variables if "NumbaEnv" in each.name)
        self._final_module = binding.parse_assembly("\n".join(map(str, variables)))
        self._finalize_final_module()


class _Whole(JITCodeLibrary):
    """The loop, with every function that it reaches."""

    _linking_libraries: list[Any]

    def finalize(self) -> None:
        module = self._final_module
        own = {function.name for function in module.functions if not function.is_declaration}
        waiting, helpers = _split(self._linking_libraries)
        linked = set()
        while waiting:
            part = waiting.pop()
            if part not in linked:
                linked.add(part)
                module.link_in(part.code, preserve=True)
                waiting += part.callees
                helpers += part.helpers
        for helper in dict.fromkeys(helpers):
            module.link_in(helper._get_module_for_linking(), preserve=True)
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"  # so that LLVM may change or drop it
        self._linking_libraries = []
        super().finalize()


def _split(libraries: list[Any]) -> tuple[list[_Part], list[Any]]:
    """Our functions, and numba's own."""
    parts = [each for each in libraries if isinstance(each, _Part)]
    return parts, [each for each in libraries if each not in parts]


class PartCompiler(Compiler):
    library_type: type = _Part

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_type(self.state.targetctx.codegen(), function.__name__)
        self.state.library.enable_object_caching()
        return super().compile_extra(function)


class LoopCompiler(PartCompiler):
    library_type = _Whole
