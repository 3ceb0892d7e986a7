"""One lock for every game and board.

A board's messages can arrive on another thread than the running cell. A board changes games, so two locks
could be taken in either order.
"""

import threading

LOCK = threading.RLock()
