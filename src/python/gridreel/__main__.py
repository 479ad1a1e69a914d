"""``python -m gridreel`` is the command, for when pip's folder of scripts is not on the PATH."""

import subprocess
import sys

from ._command import program

if __name__ == "__main__":
    try:
        sys.exit(subprocess.call([program(), *sys.argv[1:]]))
    except KeyboardInterrupt:
        sys.exit(130)
