"""Teaches setuptools that the package holds a library built by Go."""

import platform
import shutil
import subprocess
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.bdist_wheel import bdist_wheel
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

HERE = Path(__file__).resolve().parent

# An sdist carries its own copy of the Go module.
MODULE = HERE / "module" if (HERE / "module").is_dir() else HERE.parents[1]

# The files of the Go module that build.sh needs.
MODULE_FILES = ["go.*", "LICENSE", "*.go", "internal/*/*.*", "examples/capi/*.*", "examples/internal/*/*.go"]


class WithLibrary(Distribution):
    """A distribution that is not pure Python."""

    def has_ext_modules(self) -> bool:
        return True


class BuildLibraryFirst(build_py):
    """Builds the library in the source folder, so that an editable install finds it too."""

    def run(self) -> None:
        subprocess.run(["sh", HERE / "build.sh"], check=True)
        super().run()


class WheelForAnyPython(bdist_wheel):
    """Tags the wheel for any Python 3, since ctypes loads the library, and for this kind of machine."""

    def get_tag(self) -> tuple[str, str, str]:
        _, _, system = super().get_tag()
        # On macOS, Python may be built for two processors, but Go builds for one.
        return "py3", "none", system.replace("universal2", platform.machine())


class SourcesWithModule(sdist):
    """Adds the Go sources, which lie outside this folder."""

    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        for pattern in MODULE_FILES:
            for source in MODULE.glob(pattern):
                if source.is_file() and not source.name.endswith("_test.go"):
                    copy = Path(base_dir, "module", source.relative_to(MODULE))
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copy(source, copy)


setup(
    distclass=WithLibrary,
    cmdclass={"build_py": BuildLibraryFirst, "bdist_wheel": WheelForAnyPython, "sdist": SourcesWithModule},
)
