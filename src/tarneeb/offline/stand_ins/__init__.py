"""Plain Python in place of NumPy and numba, so that `hard`'s own source runs in a browser.

numba cannot run there, and NumPy would add half again to the download. These cover only what
`hard` uses, and none of them knows anything of the game.
"""

import sys

from tarneeb.offline.stand_ins import arrays, intrinsics, jit, packing, simd


def install() -> None:
    """Call it before any learned bot is imported."""
    sys.modules.update(
        {
            "numpy": arrays,
            "numpy.typing": arrays,
            "tarneeb.bots.kernel.intrinsics": intrinsics,
            "tarneeb.bots.kernel.jit": jit,
            "tarneeb.bots.learned.packing": packing,
            "tarneeb.bots.learned.simd": simd,
        }
    )
